package dev.ichor.processor.emit.onepass;

import com.palantir.javapoet.CodeBlock;
import java.util.List;
import java.util.Optional;

/**
 * How one entry of the log is replayed: first its children, and then an expression over their values.
 *
 * @param operand if it extends a left operand, the slot that this goes under
 * @param result its value, or if it {@code isVoid} a call that has none
 * @param callsAction whether an error has to be placed at the entry, which a token's argument sees to by itself
 */
record Step(Children children, Optional<String> operand, CodeBlock result, boolean isVoid, boolean callsAction) {
    /** The values of the children, as the result knows them. */
    sealed interface Children {}

    /** One child of each of these slots, in the variables {@code value0} and so on. An operand is the first. */
    record Fixed(List<Integer> slots) implements Children {
        static final Fixed NONE = new Fixed(List.of());

        static String variable(int index) {
            return "value" + index;
        }
    }

    /** The items of one list, of any of these slots, in the array {@code items}. */
    record Listed(List<Integer> slots) implements Children {}

    /** Any children in any order, which are gathered and then found by their slots. */
    record Mixed() implements Children {}

    /** An operand and then the steps that extend it, each of which takes the value before it. */
    record Chain() implements Children {}

    boolean hasChildren() {
        return !(children instanceof Fixed fixed) || fixed.slots().size() > (operand.isPresent() ? 1 : 0);
    }
}
