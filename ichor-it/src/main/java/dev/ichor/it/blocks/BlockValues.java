package dev.ichor.it.blocks;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Turns blocks into maps, lists and strings. */
public final class BlockValues implements BlocksActions {
    @Override
    public Object mapping(List<Map.Entry<String, Object>> entry) {
        Map<String, Object> map = new LinkedHashMap<>();
        entry.forEach(each -> map.put(each.getKey(), each.getValue()));
        return map;
    }

    @Override
    public Object sequence(List<Object> item) {
        return item;
    }

    @Override
    public Object scalar(String scalar) {
        return scalar;
    }

    @Override
    public Map.Entry<String, Object> entry(String key, Object block) {
        return Map.entry(key.substring(0, key.length() - 1), block);
    }

    @Override
    public Object item(String dash, Object value) {
        return value;
    }
}
