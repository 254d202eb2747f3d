/**
 * What generated code calls: the storage of tokens and trees, and the engines that fill it. In: a grammar's generated
 * code and tables. Out: the types of {@link dev.ichor.runtime}.
 *
 * <p>This package is not for users. Compiled parsers link against it, so what is public or protected here stays. That is
 * also why it is one package. Here is a map; in each part, start with the first class.
 *
 * <dl>
 *   <dt>A parse
 *   <dd>{@code AbstractParser} lexes, runs an engine's fast pass, and after a failure its slow pass. {@code Budget} holds
 *       it to its limits. {@code Schema} names the numbers of a grammar, whose tables {@code Packed} and {@code TableReader}
 *       unpack.
 *   <dt>Lexers
 *   <dd>{@code Lexer}, with {@code Nesting} for recursive tokens and {@code Automaton} for {@code @longest} ones. {@code
 *       ModalLexer} adds modes, lines and blocks, from a {@code ModeTable}, with its {@code LexState} and {@code Memory}.
 *       {@code RuleLexer} runs ANTLR's {@code LexerRules}, and leaves the hard ones to {@code RuleThreads} and {@code
 *       Threads}.
 *   <dt>Storage
 *   <dd>{@code TokenStore} keeps a text's tokens in {@code TokenRow}s, and {@code NodeStore} its nodes. {@code
 *       CharacterRanges} and {@code TwigStore} make both smaller where each character is a token. {@code Growth} sizes
 *       their arrays; {@code LongTable} and {@code LongIds} are hash tables.
 *   <dt>What users see of it
 *   <dd>{@code TreeView} and the other {@code *View}s, with {@code WiderNode}, {@code TreeIndex}, {@code Dump}, {@code
 *       Lines} and {@code TokenValues}.
 *   <dt>{@code peg}
 *   <dd>{@code PegParser} runs the generated methods of a {@code PegMatcher}, or the {@code Op}s of the {@code
 *       PegMachine}, with a {@code Memo}. The other {@code Peg*} classes use the machine for errors, recovery and
 *       completion.
 *   <dt>{@code ll}
 *   <dd>{@code LlParser} searches with the {@code LlMachine}, and explains with {@code LlStacks}. All its classes are
 *       {@code Ll*}.
 *   <dt>{@code lr}
 *   <dd>{@code LrParser} runs the {@code LrDriver} over an {@code LrTable}, and {@code CapturePlans} builds the nodes.
 *       {@code LrStacks} and the other {@code Lr*} classes are the slow pass.
 *   <dt>{@code glr}
 *   <dd>{@code GlrParser} is {@code lr} with a {@code GlrScout}, which runs ahead over the {@code Gss} and returns {@code
 *       Choices}. Its other classes are {@code Glr*} and {@code Gss*}.
 *   <dt>Errors
 *   <dd>{@code Errors} words a {@code Failure} as a {@code PlacedError}. {@code LexerRemarks}, {@code TokenProbe} and
 *       {@code ColumnsNeeded} add why a token is missing or misplaced.
 *   <dt>Recovery
 *   <dd>{@code Recovery} feeds an engine's {@code Recognizer} from the {@code Relexer}. A {@code Prefix} is one way to have
 *       read the text so far, and {@code RepairedText} extends it. At an error, {@code RepairSearch} has {@code
 *       TokenRepairs}, {@code TextRepairs} and {@code BracketHints} enter a {@code RepairContest}, and {@code RepairLog}
 *       words the winner.
 *   <dt>Completion
 *   <dd>{@code Completer} recovers up to an offset. Each engine's {@code *Readings} then fills in {@code Enclosures}.
 *   <dt>Hooks
 *   <dd>{@code HookCall} is what a hook's method is given: a {@code RuleHook}, {@code TokenHook}, {@code PredicateCall} or
 *       {@code LexerPredicate}. {@code NodeDraft} builds its nodes, and {@code Grafts} copies them into the tree.
 *   <dt>Values
 *   <dd>{@code Evaluator} runs actions on a tree, and {@code Salvage} on a repaired one. {@code OnePass} runs them without
 *       a tree, from a log. {@code Records} and {@code ValueList} serve the inferred records.
 *   <dt>Streams
 *   <dd>{@code MatchStream} parses match after match, from {@code StreamTokens} over a {@code StreamText}.
 * </dl>
 */
@NullMarked
package dev.ichor.runtime.spi;

import org.jspecify.annotations.NullMarked;
