package dev.ichor.it.template;

import dev.ichor.runtime.ActionException;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Evaluates an expression with some variables, and the one function {@code upper}. */
public record Renderer(Map<String, String> variables) implements TemplateActions {
    @Override
    public String template(List<String> parts) {
        return String.join("", parts);
    }

    @Override
    public String concat(String left, String right) {
        return left + right;
    }

    @Override
    public String call(String name, String expr) {
        if (!name.equals("upper")) {
            throw new ActionException("no function is called " + name);
        }
        return expr.toUpperCase(Locale.ROOT);
    }

    @Override
    public String variable(String name) {
        String value = variables.get(name);
        if (value == null) {
            throw new ActionException("no variable is called " + name);
        }
        return value;
    }
}
