/** What follows from a grammar on every engine, such as what may be empty and what a rule may start with. */
@NullMarked
package dev.ichor.processor.grammar.facts;

import org.jspecify.annotations.NullMarked;
