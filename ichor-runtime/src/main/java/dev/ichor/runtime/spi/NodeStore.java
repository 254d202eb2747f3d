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

    /** Finishes the tree. */
    void setRoot(int node) {
        if (node != NO_MATCH && tokens.scans != null && !tokens.scans.isEmpty()) {
            Grafts.resolve(this, node);
        }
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

    /** Returns the value of a node's implicit capture {@code text}. */
    public String nodeText(int node) {
        return hasOwnText(node) ? text(end(node) - 2) : tokens.text(from(node), to(node));
    }

    /** The implicit capture {@code text}. */
    Match implicitText(int node) {
        return hasOwnText(node) ? match(end(node) - 2) : new TextView(tokens, from(node), to(node));
    }

    /** Whether a hook made that text differ from the node's range: it is then the last capture, with no slot. */
    private boolean hasOwnText(int node) {
        int tag = cells[end(node) - 2];
        return tag == (NO_SLOT << 2 | TEXT) || tag == (NO_SLOT << 2 | WORD);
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
            case TOKEN -> {
                Match value = tokens.value(target);
                yield value != null ? value : tokens.token(target, tokens.schema().slotTargets[slot(capture)]);
            }
            case NODE -> new NodeView(this, target);
            case TEXT -> new TextView(tokens, cells[target], cells[target + 1]);
            default -> new TextView(tokens, target, target + 1);
        };
    }

    /** Whether a token hook builds in it, and so gives ranges as offsets. */
    boolean isScanned() {
        return tokens.origin == TokenStore.NO_STREAM;
    }

    /** As {@link #finish}, for a range that a hook gave. */
    int finishBuilt(int alternative, int mark, int from, int to) {
        int first = isScanned() ? tokens.addMarker(from, to) : from;
        return finish(alternative, mark, first, isScanned() ? first + 1 : to);
    }

    /** Makes a capture hold a node. */
    void replace(int capture, int node) {
        cells[capture] = slot(capture) << 2 | NODE;
        cells[capture + 1] = node;
    }

    /** A copy of a node over a range that a hook gave. A finished tree is shared, so the copy then gets a new store. */
    NodeView covering(int node, int from, int to) {
        if (root != NO_MATCH) {
            NodeStore copy = new NodeStore(tokens, size + end(node) - node + HEADER);
            System.arraycopy(cells, 0, copy.cells, 0, size);
            copy.size = size;
            NodeView wider = copy.covering(node, from, to);
            copy.root = root;
            return wider;
        }
        int mark = top;
        for (int capture = first(node); capture < end(node); capture = next(capture)) {
            push(cells[capture], target(capture));
        }
        if (tokens.schema().textSlots[alternative(node)] != NO_SLOT && !hasOwnText(node)) {
            captureText(NO_SLOT, from(node), to(node));
        }
        return new NodeView(this, finishBuilt(alternative(node), mark, from, to));
    }
}
