package dev.ichor.processor.types;

import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Faults;
import dev.ichor.processor.types.model.Action;
import dev.ichor.processor.types.model.AstType;
import dev.ichor.processor.types.model.JavaType.Primitive;
import dev.ichor.processor.types.model.TypedRule;
import java.util.List;
import java.util.function.Function;

/** Refuses a grammar whose generated methods or classes would pass the limits of a class file (JVMS 4.11). */
final class ClassSizes {
    /** A method has 255 slots for its parameters, and {@code this} takes one. */
    private static final int PARAMETER_SLOTS = 254;

    /** A class has 65,535 constants; the rest is left for those that every generated class has. */
    private static final int CONSTANTS = 64_000;

    private ClassSizes() {}

    static void check(Typing typing, Faults faults) {
        for (Action action : typing.actions()) {
            int slots = (action.located() ? 1 : 0)
                    + action.parameters().stream().mapToInt(ClassSizes::slots).sum();
            if (slots > PARAMETER_SLOTS) {
                faults.add(
                        Code.TOO_LARGE,
                        action.subject().place(),
                        "the action of " + action.subject().phrase() + " would have " + slots
                                + " parameters (a long or a double" + " counts twice), and Java allows "
                                + PARAMETER_SLOTS + "; move some captures into a rule");
            }
        }
        if (constants(typing) > CONSTANTS) {
            faults.add(
                    Code.TOO_LARGE,
                    typing.grammar().rule(0).place(),
                    typing.rules().size() + " rules with " + typing.actions().size()
                            + " actions are more than one Java class can"
                            + " hold; let alternatives share a label, or split the grammar");
        }
    }

    private static int slots(Action.Parameter parameter) {
        return parameter.type() == Primitive.LONG || parameter.type() == Primitive.DOUBLE ? 2 : 1;
    }

    /**
     * The constants of the largest generated class, from above. A nested class takes three, a call three and its
     * descriptor, and with debug information each distinct name and type of a variable takes one.
     */
    private static long constants(Typing typing) {
        List<Action.Parameter> parameters = typing.actions().stream()
                .flatMap(action -> action.parameters().stream())
                .toList();
        long names = distinct(parameters, Action.Parameter::name);
        long types = distinct(parameters, Action.Parameter::type);
        long accessors = distinct(parameters, each -> List.of(each.name(), each.type()));
        long actions = typing.actions().size();
        long records = typing.ast().stream().filter(AstType::isRecord).count();
        long interfaces = typing.ast().size() - records;
        long signatures = distinct(
                typing.actions(),
                action -> List.of(
                        action.result(),
                        action.parameters().stream().map(Action.Parameter::type).toList()));
        long ruleTypes = distinct(typing.rules(), TypedRule::type);

        long ofActions = actions + 4 * signatures + 4 * records + 3 * interfaces + names + types;
        long ofEvaluator = 3 * (typing.rules().size() + actions) + 5 * ruleTypes + signatures + 2 * names + 2 * types;
        long ofRecords = 5 * records + 3 * interfaces + parameters.size() + accessors + names + types;
        long ofWalker = 9 * records;
        return Math.max(Math.max(ofActions, ofEvaluator), Math.max(ofRecords, ofWalker));
    }

    private static <T> long distinct(List<T> items, Function<T, ?> key) {
        return items.stream().map(key).distinct().count();
    }
}
