/**
 * Plans an {@code ll} parser. In: a checked grammar. Out: an {@link dev.ichor.processor.ll.LlPlan}, which has the rules
 * as a network of states, and that network as a program for the runtime's search, in which two tokens of look-ahead
 * settle most choices. Operators nest as on {@code peg}, whose package ranks them. Internal.
 */
@NullMarked
package dev.ichor.processor.ll;

import org.jspecify.annotations.NullMarked;
