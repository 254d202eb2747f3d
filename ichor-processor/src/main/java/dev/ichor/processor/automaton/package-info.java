/**
 * Automata over code points, for whatever must match a true regular language: {@code @longest} tokens, the lexer rules
 * of ANTLR, and the exceptions of a standard's grammar. An {@link dev.ichor.processor.automaton.Nfa} is a program for
 * the runtime's {@link dev.ichor.runtime.spi.Threads}. Stepping that makes each pattern deterministic by itself, and a
 * {@link dev.ichor.processor.automaton.Dfa} runs those side by side. Internal.
 */
@NullMarked
package dev.ichor.processor.automaton;

import org.jspecify.annotations.NullMarked;
