package dev.ichor.it.prolog;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The table of operators, which starts as that of ISO Prolog. */
public final class Operators {
    private final Map<String, Operator> prefix = new HashMap<>();
    private final Map<String, Operator> infix = new HashMap<>();
    private final Map<String, Operator> postfix = new HashMap<>();

    /** In a type, {@code f} is the operator, {@code y} an operand of at most its priority, and {@code x} a lower one. */
    record Operator(int priority, String type) {
        int left() {
            return type.startsWith("y") ? priority : priority - 1;
        }

        int right() {
            return type.endsWith("y") ? priority : priority - 1;
        }
    }

    public Operators() {
        declare(1200, "xfx", ":-", "-->");
        declare(1200, "fx", ":-", "?-");
        declare(1100, "xfy", ";");
        declare(1050, "xfy", "->");
        declare(1000, "xfy", ",");
        declare(900, "fy", "\\+");
        declare(700, "xfx", "= \\= == \\== @< @> @=< @>= =.. is =:= =\\= < > =< >=".split(" "));
        declare(500, "yfx", "+", "-", "/\\", "\\/");
        declare(400, "yfx", "*", "/", "//", "rem", "mod", "<<", ">>");
        declare(200, "xfx", "**");
        declare(200, "xfy", "^");
        declare(200, "fy", "-", "\\");
    }

    /** Does what {@code op/3} does: the priority 0 removes an operator. */
    void declare(int priority, String type, String... names) {
        Map<String, Operator> table = switch (type) {
            case "fy", "fx" -> prefix;
            case "xfx", "xfy", "yfx" -> infix;
            case "xf", "yf" -> postfix;
            default -> throw new IllegalArgumentException(type + " is not a type of operator");
        };
        if (priority < 0 || priority > 1200) {
            throw new IllegalArgumentException("a priority is 0 to 1200");
        }
        for (String name : names) {
            table.compute(name, (key, old) -> priority == 0 ? null : new Operator(priority, type));
        }
    }

    @Nullable
    Operator prefix(String name) {
        return prefix.get(name);
    }

    @Nullable
    Operator infix(String name) {
        return infix.get(name);
    }

    @Nullable
    Operator postfix(String name) {
        return postfix.get(name);
    }
}
