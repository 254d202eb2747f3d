package dev.ichor.it.slash;

import dev.ichor.annotations.Grammar;

/** Expressions in which a slash after an operand divides, and any other starts a regular expression. */
@Grammar(file = "slash.aether")
public interface Slash {}
