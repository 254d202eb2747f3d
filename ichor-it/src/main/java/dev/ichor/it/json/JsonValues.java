package dev.ichor.it.json;

import dev.ichor.runtime.Token;
import java.util.AbstractMap.SimpleImmutableEntry;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns JSON into plain Java values. Of two members with one name, the later wins. */
public final class JsonValues implements JsonPegActions, JsonLrActions, JsonGlrActions {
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
        return Double.parseDouble(token.text());
    }

    @Override
    public String stringToken(Token token) {
        String content = token.subSequence(1, token.length() - 1).toString();
        int backslash = content.indexOf('\\');
        return backslash < 0 ? content : unescape(content, backslash);
    }

    // The lexer has checked each escape.
    private static String unescape(String content, int first) {
        StringBuilder out = new StringBuilder(content.length());
        int from = 0;
        for (int at = first; at >= 0; at = content.indexOf('\\', from)) {
            char letter = content.charAt(at + 1);
            out.append(content, from, at);
            from = at + (letter == 'u' ? 6 : 2);
            out.append(
                    switch (letter) {
                        case 'b' -> '\b';
                        case 'f' -> '\f';
                        case 'n' -> '\n';
                        case 'r' -> '\r';
                        case 't' -> '\t';
                        case 'u' -> (char) Integer.parseInt(content, at + 2, from, 16);
                        default -> letter;
                    });
        }
        return out.append(content, from, content.length()).toString();
    }
}
