package dev.ichor.it.prolog;

import dev.ichor.annotations.Grammar;
import dev.ichor.runtime.Node;
import dev.ichor.runtime.NodeBuilder;
import dev.ichor.runtime.RuleMatcher;
import dev.ichor.runtime.Tokens;
import org.jspecify.annotations.Nullable;

/** Prolog's terms. The grammar matches operands, and hooks join them with the operators that are declared so far. */
@Grammar(file = "prolog.aether", context = Operators.class)
public interface Prolog {
    Term clause();

    Term term();

    Term argument();

    Term prefix();

    Term infix();

    Term postfix();

    Term primary();

    void stopToken();

    static @Nullable Node term(
            Tokens tokens,
            int pos,
            Operators operators,
            RuleMatcher primary,
            NodeBuilder prefix,
            NodeBuilder infix,
            NodeBuilder postfix) {
        return new Climber(tokens, operators, primary, prefix, infix, postfix).term(pos, 1200);
    }

    /** An argument binds tighter than the comma between arguments. */
    static @Nullable Node argument(
            Tokens tokens,
            int pos,
            Operators operators,
            RuleMatcher primary,
            NodeBuilder prefix,
            NodeBuilder infix,
            NodeBuilder postfix) {
        return new Climber(tokens, operators, primary, prefix, infix, postfix).term(pos, 999);
    }
}
