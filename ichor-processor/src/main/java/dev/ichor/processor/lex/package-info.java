/**
 * Plans the lexer. In: a checked {@link dev.ichor.processor.grammar.Grammar}. Out: a {@link
 * dev.ichor.processor.lex.LexPlan}, which says what to try at each first character, with token bodies rewritten into
 * forms that scan quickly. The generated and the interpreted lexer both follow it. Internal.
 */
@NullMarked
package dev.ichor.processor.lex;

import org.jspecify.annotations.NullMarked;
