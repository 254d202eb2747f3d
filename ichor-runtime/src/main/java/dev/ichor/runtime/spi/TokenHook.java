package dev.ichor.runtime.spi;

import static dev.ichor.runtime.spi.NodeStore.NO_MATCH;

import org.jspecify.annotations.Nullable;

/**
 * The call of a token hook or of a refiner. Each match of a dependency lexes into a store of its own, and is then
 * copied to one that also holds what the hook builds. If the hook returns a node, that store stays with the token until
 * {@link Grafts} copies the node into a finished tree.
 */
final class TokenHook extends HookCall {
    /** The end of the token, or {@code NO_MATCH}. */
    int end = NO_MATCH;

    /** The token's value, if the hook builds nodes. */
    @Nullable
    NodeView value;

    private @Nullable NodeStore nodes;

    // Of the matches of dependencies, the one that failed furthest.
    private @Nullable TokenStore failed;
    private int failedRule;
    private int failedToken;

    /** Whether that dependency matched, and failed only to go on. */
    private boolean stopped;

    private TokenHook(TokenStore tokens, int hook, int position) {
        super(tokens, hook, position);
    }

    /** Returns the end of the token that a hook scans at an offset, or {@code NO_MATCH}. */
    static int scan(TokenStore tokens, int hook, int start) {
        TokenHook call = tokens.scans == null ? null : tokens.scans.get(key(tokens.schema().hookOwners[hook], start));
        if (call == null) {
            call = new TokenHook(tokens, hook, start);
            call.scan();
        }
        return call.end;
    }

    /** The key of a call in {@link TokenStore#scans}. */
    static long key(int kind, int start) {
        return ((long) start << 16) | kind;
    }

    private void scan() {
        Object result = invoke(position);
        if (result instanceof Integer offset) {
            end = offset;
        } else if (result != null) {
            value = returned(result);
            remember();
            if (value.span().start() != position) {
                throw misuse("was called at " + position + ", but returned a node that starts at "
                        + value.span().start());
            }
            end = value.span().end();
        }
        if (end != NO_MATCH) {
            if (end < position) {
                throw misuse("went backwards, from " + position + " to " + end);
            } else if (end > text().length() || (end > position && text().codePointAt(end - 1) > Character.MAX_VALUE)) {
                throw misuse("ended at " + end + ", which is past the end of the input or inside a surrogate pair");
            }
            failed = null;
        }
    }

    private void remember() {
        tokens.scans().put(key(schema.hookOwners[hook], position), this);
    }

    /** Returns the kind that a refiner gives the last token of a stream. */
    static int refine(TokenStore tokens, int hook) {
        int token = tokens.stream.count - 1;
        TokenHook call = new TokenHook(tokens, hook, token);
        Object name = call.invoke(tokens.start(token));
        String[] names = call.schema.kindNames;
        if (name == null || name.equals(names[tokens.kind(token)])) {
            return tokens.kind(token);
        }
        for (int target : call.schema.hookTargets[hook]) {
            if (name.equals(names[target])) {
                return target;
            }
        }
        throw call.misuse("returned " + Errors.quote(name.toString()) + ", which its @refine does not list");
    }

    @Override
    NodeStore nodes() {
        if (nodes == null) {
            nodes = new NodeStore(new TokenStore(tokens, TokenStore.NO_STREAM), 16);
        }
        return nodes;
    }

    @Override
    int last(int wanted) {
        // A hook that goes on past the place where a dependency stopped has not failed because of it.
        if (failed != null && wanted > failed.start(failedToken)) {
            failed = null;
        }
        return text().length();
    }

    @Override
    int match(int rule, int offset) {
        // Nested tokens would otherwise be scanned again for each way to match the rules around them. Until this call
        // returns, it also stands for a failure, in case a dependency starts where the token does.
        remember();
        TokenStore inner = new TokenStore(tokens, offset);
        inner.supply = tokens.parser.lexer(inner);
        inner.sizeUpTo(-1);
        PegMachine machine = machine(inner);
        int node = machine.node(rule, 0, 0);
        if (failed == null || inner.start(machine.furthest) > failed.start(failedToken)) {
            failed = inner;
            failedRule = rule;
            failedToken = machine.furthest;
            stopped = node != NO_MATCH && machine.nodes.to(node) == failedToken;
        }
        return node == NO_MATCH ? NO_MATCH : Grafts.copy(machine.nodes, node, nodes(), nodes().tokens.owner);
    }

    /**
     * Whether the failure of a dependency at an offset explains that of the hook. A hook does not tell how far it read,
     * but a match that stopped at a closing bracket is most likely a whole one, in a token that is never closed.
     */
    private boolean isToBlame(int offset) {
        boolean closed =
                offset < text().length() && Character.getType(text().charAt(offset)) == Character.END_PUNCTUATION;
        return offset > position && !(stopped && closed);
    }

    private static PegMachine machine(TokenStore inner) {
        PegMachine machine = new PegMachine(((PegParser) inner.parser).program(), new NodeStore(inner, 32));
        machine.supply = inner::sizeUpTo;
        return machine;
    }

    /**
     * If the parser fails at a token only because a hook's dependency failed, returns the error of that dependency.
     * Otherwise returns null.
     */
    static @Nullable PlacedError innerError(TokenStore tokens, Failure failure) {
        Schema schema = tokens.schema();
        int start = tokens.start(failure.token);
        for (int kind : schema.hookOwners) {
            TokenHook call = tokens.scans().get(key(kind, start));
            if (call != null && call.failed != null && (failure.expected.get(kind) || schema.trivia[kind])) {
                call.failed.sizeUpTo(call.failedToken);
                if (!call.isToBlame(call.failed.start(call.failedToken))) {
                    continue;
                }
                Failure inner = new Failure();
                inner.token = call.failedToken;
                PegMachine machine = machine(call.failed);
                machine.watch = inner.token;
                machine.node(call.failedRule, 0, 0);
                inner.expected.or(machine.expected);
                SpanView place = new SpanView(tokens.lines, start, start);
                String within =
                        " in the " + schema.kindNames[kind] + " that starts at " + place.line() + ":" + place.column();
                return Errors.syntax(call.failed, inner, within);
            }
        }
        return null;
    }
}
