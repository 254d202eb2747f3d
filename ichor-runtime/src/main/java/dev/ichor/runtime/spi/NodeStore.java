package dev.ichor.runtime.spi;

import dev.ichor.runtime.Match;
import dev.ichor.runtime.Span;
import java.util.Arrays;

/**
 * The nodes of one parse. An engine pushes captures on a stack, and moves them into a node when their rule has matched.
 * A node never changes or moves, so a memo or another branch may share it. Nodes and captures are known by their
 * addresses.
 */
public final class NodeStore {
    /** Stands for a node or a position where there is no match. */
    public static final int NO_MATCH = -1;

    /** The slot of a node that is a child, but is not captured. */
    public static final int NO_SLOT = -1;

    // A capture is two cells: its slot shifted over one of these sorts, and its target.
    static final int TOKEN = 0; // the target is a token
    static final int NODE = 1; // a node
    static final int TEXT = 2; // the address of two cells, from and to
    static final int WORD = 3; // a token, captured as text

    // A node is its alternative, from, to, the address after its last capture, and then its captures.
    private static final int HEADER = 4;

    /** What keeping a cell costs, so that the nodes that backtracking abandons hit maxWork before they fill the heap. */
    private static final int STEPS_PER_CELL = 4;

    final TokenStore tokens;

    private int[] cells;
    private int size;
    private int[] stack = new int[32];
    private int top;
    private int root = NO_MATCH;

    NodeStore(TokenStore tokens) {
        this(tokens, Math.min(4 * tokens.stream.count + 8, 1024));
    }

    NodeStore(TokenStore tokens, int capacity) {
        this.tokens = tokens;
        this.cells = new int[capacity];
    }

    /** Returns the tokens that the nodes range over. */
    public TokenStore tokens() {
        return tokens;
    }

    /** Returns the height of the stack, for {@link #reset} or {@link #finish}. */
    public int mark() {
        return top;
    }

    /** Drops the captures since a mark. */
    public void reset(int mark) {
        top = mark;
    }

    /** Pushes a token. */
    public void captureToken(int slot, int token) {
        push(slot << 2 | TOKEN, token);
    }

    /** Pushes a node, perhaps under {@link #NO_SLOT}. */
    public void captureNode(int slot, int node) {
        push(slot << 2 | NODE, node);
    }

    /** Pushes the text of a range of tokens. */
    public void captureText(int slot, int from, int to) {
        if (to == from + 1) {
            push(slot << 2 | WORD, from);
        } else {
            int range = allocate(2, to);
            cells[range] = from;
            cells[range + 1] = to;
            push(slot << 2 | TEXT, range);
        }
    }

    /** The node that was pushed last. */
    int newest() {
        return stack[top - 1];
    }

    /** Puts the node that was pushed at a mark under another slot. */
    void rename(int mark, int slot) {
        stack[mark] = slot << 2 | NODE;
    }

    private void push(int tag, int target) {
        if (top == stack.length) {
            stack = Arrays.copyOf(stack, 2 * top);
        }
        stack[top] = tag;
        stack[top + 1] = target;
        top += 2;
    }

    /** Pops the captures since a mark into a new node over a range of tokens, and returns the node. */
    public int finish(int alternative, int mark, int from, int to) {
        int length = top - mark;
        int node = allocate(HEADER + length, to);
        int[] heap = cells;
        heap[node] = alternative;
        heap[node + 1] = from;
        heap[node + 2] = to;
        heap[node + 3] = node + HEADER + length;
        for (int i = 0; i < length; i++) {
            heap[node + HEADER + i] = stack[mark + i];
        }
        top = mark;
        return node;
    }

    /** Makes a node of captures that an engine gathered itself, as tags and targets from last to first. */
    int addReversed(int alternative, int from, int to, int[] captures, int length) {
        int node = allocate(HEADER + length, to);
        int[] heap = cells;
        int end = node + HEADER + length;
        heap[node] = alternative;
        heap[node + 1] = from;
        heap[node + 2] = to;
        heap[node + 3] = end;
        for (int i = 0; i < length; i += 2) {
            heap[end - i - 2] = captures[i];
            heap[end - i - 1] = captures[i + 1];
        }
        return node;
    }

    /** Keeps a range of tokens, and returns the target of a text capture over it. */
    int range(int from, int to) {
        int range = allocate(2, to);
        cells[range] = from;
        cells[range + 1] = to;
        return range;
    }

    private int allocate(int length, int reached) {
        int address = size;
        size = address + length;
        if (size > cells.length) {
            grow(reached);
        }
        return address;
    }

    private void grow(int reached) {
        int capacity = Growth.next(size, reached, tokens.stream.count);
        // Cells that an honest tree needs are free, so that maxWork counts only waste.
        long free = Math.max(cells.length, 16L * tokens.stream.count);
        tokens.budget.spend(STEPS_PER_CELL * Math.max(0, capacity - free), tokens.start(reached));
        cells = Arrays.copyOf(cells, capacity);
    }

    /** Returns the match of the root rule. */
    public int root() {
        return root;
    }

    void setRoot(int node) {
        root = node;
    }

    /** Returns the alternative that a node matched. */
    public int alternative(int node) {
        return cells[node];
    }

    /** Returns the first token of a node. */
    public int from(int node) {
        return cells[node + 1];
    }

    /** Returns the token after a node. */
    public int to(int node) {
        return cells[node + 2];
    }

    /** Returns the span of a node. */
    public Span span(int node) {
        return tokens.span(from(node), to(node));
    }

    /** Returns the text of a node, which is also the value of its implicit capture {@code text}. */
    public String nodeText(int node) {
        return tokens.text(from(node), to(node));
    }

    /** Returns the first capture of a node, which is {@link #end} if it has none. */
    public int first(int node) {
        return node + HEADER;
    }

    /** Returns the capture after this one. */
    public int next(int capture) {
        return capture + 2;
    }

    /** Returns what {@link #next} returns for the last capture of a node. */
    public int end(int node) {
        return cells[node + 3];
    }

    /** Returns the slot of a capture, or {@link #NO_SLOT}. */
    public int slot(int capture) {
        return cells[capture] >> 2;
    }

    /** Returns whether a capture holds a node. */
    public boolean isNode(int capture) {
        return sort(capture) == NODE;
    }

    int sort(int capture) {
        return cells[capture] & 3;
    }

    /** Returns the token or the node that a capture holds. */
    public int target(int capture) {
        return cells[capture + 1];
    }

    /** Returns the text of a capture that holds a token or text. */
    public String text(int capture) {
        int target = target(capture);
        return sort(capture) == TEXT ? tokens.text(cells[target], cells[target + 1]) : tokens.text(target);
    }

    /** Returns a view of a capture. */
    public Match match(int capture) {
        int target = target(capture);
        return switch (sort(capture)) {
            case TOKEN -> tokens.token(target, tokens.schema().slotTargets[slot(capture)]);
            case NODE -> new NodeView(this, target);
            case TEXT -> new TextView(tokens, cells[target], cells[target + 1]);
            default -> new TextView(tokens, target, target + 1);
        };
    }

    /** A copy of a node over another range. */
    int covering(int node, int from, int to) {
        int mark = top;
        for (int capture = first(node); capture < end(node); capture = next(capture)) {
            push(cells[capture], target(capture));
        }
        return finish(alternative(node), mark, from, to);
    }
}
