package dev.ichor.it.lisp;

import dev.ichor.annotations.Grammar;
import dev.ichor.annotations.Lazy;

/** A Lisp with numbers, conditions and closures. */
@Grammar(file = "lisp.aether")
public interface Lisp {
    Object program();

    Object expr();

    @Lazy
    Object conditional();

    @Lazy
    Object lambda();
}
