/** One small reader in each notation that Ichor imports: ABNF, BNF, ISO EBNF, W3C EBNF and PEG. */
@NullMarked
package dev.ichor.it.notations;

import org.jspecify.annotations.NullMarked;
