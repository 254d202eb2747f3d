package dev.ichor.it.lisp;

import dev.ichor.runtime.ActionException;
import dev.ichor.runtime.Deferred;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Runs a program straight from its tree: a closure is the deferred body of its lambda, and the scope around it. */
public final class LispEvaluator implements LispActions {
    private Scope scope = new Scope(new HashMap<>(), null);

    private record Scope(
            Map<String, Object> names, @Nullable Scope outer) {}

    private interface Procedure {
        Object apply(List<Object> arguments);
    }

    public LispEvaluator() {
        builtIn("+", Long::sum);
        builtIn("-", (a, b) -> a - b);
        builtIn("*", (a, b) -> a * b);
        builtIn("<", (a, b) -> a < b);
    }

    private void builtIn(String name, BiFunction<Long, Long, Object> operation) {
        Procedure procedure = arguments -> {
            if (arguments.size() == 2 && arguments.get(0) instanceof Long a && arguments.get(1) instanceof Long b) {
                return operation.apply(a, b);
            }
            throw new ActionException(name + " takes two numbers");
        };
        scope.names().put(name, procedure);
    }

    @Override
    public Object conditional(Deferred<Object> test, Deferred<Object> yes, Deferred<Object> no) {
        return test.eval().equals(false) ? no.eval() : yes.eval();
    }

    @Override
    public Object lambda(List<Deferred<String>> parameters, Deferred<Object> body) {
        Scope home = scope;
        return (Procedure) arguments -> {
            Scope caller = scope;
            scope = new Scope(bind(parameters, arguments), home);
            try {
                return body.eval();
            } finally {
                scope = caller;
            }
        };
    }

    private static Map<String, Object> bind(List<Deferred<String>> parameters, List<Object> arguments) {
        if (arguments.size() != parameters.size()) {
            throw new ActionException("this function takes " + parameters.size() + " arguments");
        }
        Map<String, Object> names = new HashMap<>();
        for (int i = 0; i < arguments.size(); i++) {
            names.put(parameters.get(i).eval(), arguments.get(i));
        }
        return names;
    }

    @Override
    public Object call(Object function, List<Object> arguments) {
        if (function instanceof Procedure procedure) {
            return procedure.apply(arguments);
        }
        throw new ActionException(function + " is not a function");
    }

    @Override
    public Object define(String symbol, Object expr) {
        scope.names().put(symbol, expr);
        return expr;
    }

    @Override
    public Object variable(String symbol) {
        for (Scope each = scope; each != null; each = each.outer()) {
            Object value = each.names().get(symbol);
            if (value != null) {
                return value;
            }
        }
        throw new ActionException(symbol + " is not defined");
    }

    @Override
    public Object number(String number) {
        try {
            return Long.valueOf(number);
        } catch (NumberFormatException e) {
            throw new ActionException(number + " is too large");
        }
    }

    @Override
    public Object program(List<Object> expr) {
        return expr.get(expr.size() - 1);
    }
}
