package dev.ichor.it.json;

import dev.ichor.runtime.Token;
import java.util.AbstractMap.SimpleImmutableEntry;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns JSON into plain Java values. Of two members with one name, the later wins. */
public final class JsonValues implements JsonPegActions, JsonLrActions, JsonGlrActions, JsonLlActions {
    @Override
    public Object object(List<Map.Entry<String, Object>> members) {
        Map<String, Object> object = new LinkedHashMap<>(members.size() * 4 / 3 + 1);
        for (Map.Entry<String, Object> member : members) {
            object.put(member.getKey(), member.getValue());
        }
        return object;
    }

    @Override
    public Map.Entry<String, Object> member(String name, @Nullable Object value) {
        return new SimpleImmutableEntry<>(name, value);
    }

    @Override
    public Object array(List<Object> values) {
        return values;
    }

    @Override
    public Object true_() {
        return true;
    }

    @Override
    public Object false_() {
        return false;
    }

    @Override
    @SuppressWarnings("NullAway") // Any action may return null, but generated code carries no annotation to say so.
    public @Nullable Object null_() {
        return null;
    }

    @Override
    public double numberToken(Token token) {
        return token.asDouble();
    }

    @Override
    public String stringToken(Token token) {
        return token.unquoted();
    }
}
