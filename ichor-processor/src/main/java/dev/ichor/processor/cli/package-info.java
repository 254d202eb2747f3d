/**
 * The command line. In: arguments, a grammar file and inputs. Out: messages, trees, generated sources, diagrams and an
 * exit status. Internal.
 */
@NullMarked
package dev.ichor.processor.cli;

import org.jspecify.annotations.NullMarked;
