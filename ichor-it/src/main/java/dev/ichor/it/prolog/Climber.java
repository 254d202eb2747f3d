package dev.ichor.it.prolog;

import dev.ichor.it.prolog.Operators.Operator;
import dev.ichor.runtime.Node;
import dev.ichor.runtime.NodeBuilder;
import dev.ichor.runtime.RuleMatcher;
import dev.ichor.runtime.Tokens;
import org.jspecify.annotations.Nullable;

/** Joins operands by precedence climbing. */
record Climber(
        Tokens tokens,
        Operators operators,
        RuleMatcher primary,
        NodeBuilder prefix,
        NodeBuilder infix,
        NodeBuilder postfix) {
    /** A term, and the priority of its outermost operator. */
    private record Operand(Node node, int priority) {}

    /** Returns the longest term at a token whose priority is at most {@code most}. */
    @Nullable
    Node term(int pos, int most) {
        Operand left = first(pos, most);
        if (left == null) {
            return null;
        }
        for (Operand longer = extend(left, most); longer != null; longer = extend(left, most)) {
            left = longer;
        }
        return left.node();
    }

    private @Nullable Operand first(int pos, int most) {
        Node plain = primary.match(pos);
        Operator op = operators.prefix(text(pos));
        // In -(1) the minus is a functor, and in - = x it is an atom.
        if (plain != null && plain.to() == pos + 1 && op != null && op.priority() <= most && !isOnlyInfix(pos + 1)) {
            Node operand = term(pos + 1, op.right());
            if (operand != null) {
                Node node = prefix.node(pos, operand.to())
                        .capture("op", tokens.get(pos))
                        .capture("operand", operand)
                        .build();
                return new Operand(node, op.priority());
            }
        }
        return plain == null ? null : new Operand(plain, 0);
    }

    private @Nullable Operand extend(Operand left, int most) {
        int pos = left.node().to();
        Operator between = operators.infix(text(pos));
        if (between != null && takes(between, left, most)) {
            Node right = term(pos + 1, between.right());
            if (right != null) {
                Node node = infix.node(left.node().from(), right.to())
                        .capture("left", left.node())
                        .capture("op", tokens.get(pos))
                        .capture("right", right)
                        .build();
                return new Operand(node, between.priority());
            }
        }
        Operator after = operators.postfix(text(pos));
        if (after == null || !takes(after, left, most)) {
            return null;
        }
        Node node = postfix.node(left.node().from(), pos + 1)
                .capture("operand", left.node())
                .capture("op", tokens.get(pos))
                .build();
        return new Operand(node, after.priority());
    }

    private static boolean takes(Operator op, Operand left, int most) {
        return op.priority() <= most && left.priority() <= op.left();
    }

    private boolean isOnlyInfix(int pos) {
        return operators.infix(text(pos)) != null && operators.prefix(text(pos)) == null;
    }

    private String text(int pos) {
        return pos < tokens.size() ? tokens.get(pos).text() : "";
    }
}
