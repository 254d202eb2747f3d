package dev.ichor.runtime.spi;

import dev.ichor.runtime.Match;
import dev.ichor.runtime.Span;
import java.util.Arrays;

/**
 * The nodes of one parse. An engine pushes captures on a stack, and moves them into a node when their rule has matched.
 * A node never changes or moves, so a memo or another branch may share it. Nodes and captures are known by their
 * addresses.
 */
public class NodeStore {
    /** Stands for a node or a position where there is no match. */
    static final int NO_MATCH = -1;

    /** The slot of a node that is a child, but is not captured. */
    static final int NO_SLOT = -1;

    // A capture is one cell: a tag over a target. The tag is its slot, shifted over one of these sorts.
    public static final int TOKEN = 0; // the target is a token
    public static final int NODE = 1; // a node
    public static final int TEXT = 2; // the address of a cell with from over to
    public static final int WORD = 3; // a token, captured as text

    // A node is a header and then its captures. From the top, the header has from (32 bits), the alternative (16), the
    // number of tokens (10) and the number of captures (6).
    private static final int COUNT_BITS = 6;
    private static final int MOST_CAPTURES = (1 << COUNT_BITS) - 1;

    /** The number of tokens in the header of a node that is too large for it. The cell before has to over the count. */
    private static final int LARGE = 1023;

    /** Both arrays keep so many cells spare, so that a small node is copied without a loop. */
    private static final int SPARE = 2;

    /**
     * What keeping a cell costs, so that the nodes that backtracking abandons hit maxWork before they fill the heap.
     */
    private static final int STEPS_PER_CELL = 8;

    final TokenStore tokens;

    long[] cells;
    private int size;

    /** The final size, as it looked when the cells last grew. */
    private long guess = Integer.MAX_VALUE;

    /** The captures that an engine holds back for nodes to come, such as the items of the root's list. */
    int heldBack;

    private long[] stack = new long[16];
    private int top;
    private int root = NO_MATCH;

    /** The cells that a store which keeps no nodes has written over, or -1 in one that does. */
    private long discarded = -1;

    NodeStore(TokenStore tokens) {
        this(tokens, Math.min(2 * tokens.stream.count + 4, 512));
    }

    NodeStore(TokenStore tokens, int capacity) {
        this.tokens = tokens;
        this.cells = new long[capacity];
    }

    /**
     * A store for a parse that needs only a verdict. Where another would grow, it writes over what it has, so an engine
     * runs on it as usual, but must not read a node.
     */
    static NodeStore discarding(TokenStore tokens) {
        NodeStore nodes = new NodeStore(tokens, 64);
        nodes.stack = new long[1 + SPARE];
        nodes.discarded = 0;
        return nodes;
    }

    /** The same nodes, over a store that has the same first tokens. */
    NodeStore over(TokenStore other) {
        NodeStore nodes = new NodeStore(other, 0);
        nodes.cells = cells;
        nodes.size = size;
        return nodes;
    }

    boolean keepsNodes() {
        return discarded < 0;
    }

    /** A cell with one number over another. */
    static long cell(int high, int low) {
        return (long) high << 32 | (low & 0xFFFFFFFFL);
    }

    static int high(long cell) {
        return (int) (cell >> 32);
    }

    /** Returns the tokens that the nodes range over. */
    public TokenStore tokens() {
        return tokens;
    }

    /** Returns the height of the stack, to which an engine drops or pops captures later. */
    public int mark() {
        return top;
    }

    /** Drops the captures since a mark. */
    void reset(int mark) {
        top = mark;
    }

    /** Pushes a token. */
    public void captureToken(int slot, int token) {
        push(slot << 2 | TOKEN, token);
    }

    /** Pushes a node, perhaps under {@link #NO_SLOT}. */
    void captureNode(int slot, int node) {
        push(slot << 2 | NODE, node);
    }

    /** Pushes the text of a range of tokens. */
    public void captureText(int slot, int from, int to) {
        if (to == from + 1) {
            push(slot << 2 | WORD, from);
        } else {
            push(slot << 2 | TEXT, range(from, to));
        }
    }

    /** The node that was pushed last. */
    int newest() {
        return (int) stack[top - 1];
    }

    /** Puts the node that was pushed at a mark under another slot. */
    void rename(int mark, int slot) {
        stack[mark] = cell(slot << 2 | NODE, (int) stack[mark]);
    }

    private void push(int tag, int target) {
        int at = top;
        if (at + SPARE == stack.length) {
            if (!keepsNodes()) {
                return;
            }
            claim((long) Long.BYTES * at, 0);
            stack = Arrays.copyOf(stack, 2 * at);
        }
        stack[at] = cell(tag, target);
        top = at + 1;
    }

    /** Pops the captures since a mark into a new node over a range of tokens, and returns the node. */
    int finish(int alternative, int mark, int from, int to) {
        int count = top - mark;
        int node = add(alternative, from, to, count);
        if (count <= SPARE) {
            cells[node + 1] = stack[mark];
            cells[node + 2] = stack[mark + 1];
        } else {
            System.arraycopy(stack, mark, cells, node + 1, count);
        }
        top = mark;
        return node;
    }

    /** Pushes a node of one token, which it captures unless the token's slot is {@link #NO_SLOT}. */
    void captureLeaf(int slot, int alternative, int tokenSlot, int token) {
        int count = tokenSlot == NO_SLOT ? 0 : 1;
        int node = add(alternative, token, token + 1, count);
        cells[node + 1] = cell(tokenSlot << 2 | TOKEN, token);
        captureNode(slot, node);
    }

    /** Adds a node whose captures are still to be {@linkplain #set set}. */
    int add(int alternative, int from, int to, int count) {
        int width = to - from;
        if (width >= LARGE || count > MOST_CAPTURES) {
            range(to, count);
            width = LARGE;
        }
        int node = allocate(1 + count, to);
        cells[node] = cell(from, alternative << 16 | width << COUNT_BITS | (count & MOST_CAPTURES));
        return node;
    }

    /** The value that stands for a node with this many captures, and this last one, if it needs no cell. */
    int twig(int alternative, int from, int to, int count, long capture) {
        return TwigStore.NO_TWIG;
    }

    /** A cell that belongs to this node alone, or {@link #NO_MATCH} if it shares that of its parent, one address before. */
    int home(int node) {
        return node;
    }

    void set(int capture, long cell) {
        cells[capture] = cell;
    }

    /** Keeps a range of tokens, and returns the target of a text capture over it. */
    int range(int from, int to) {
        int range = allocate(1, from);
        cells[range] = cell(from, to);
        return range;
    }

    private int allocate(int length, int reached) {
        int address = size;
        size = address + length;
        if (size + SPARE > cells.length) {
            if (!keepsNodes()) {
                return startAgain(reached);
            }
            grow(reached);
        }
        return address;
    }

    private int startAgain(int reached) {
        discarded += size;
        payForCells(discarded - size, discarded, reached);
        size = 0;
        return 0;
    }

    /** Cells that an honest tree needs are free, so that maxWork counts only waste. */
    private void payForCells(long had, long has, int reached) {
        long free = Math.max(had, 16L * tokens.stream.count);
        tokens.budget.spend(STEPS_PER_CELL * Math.max(0, has - free), tokens.start(Math.max(reached - 1, 0)));
    }

    /** Counts the bytes by which an engine's storage grows, before a token. */
    final void claim(long bytes, int token) {
        tokens.budget.claim(bytes, tokens.start(Math.max(token - 1, 0)));
    }

    private void grow(int reached) {
        // Backtracking and the helpers of lr go back over the tokens, and there the tree seems far denser than it is.
        guess = Math.min(Growth.guess(size + heldBack, reached, tokens.stream.count), 2 * Math.max(guess, size));
        int capacity = Growth.next(size, guess);
        payForCells(cells.length, capacity, reached);
        claim((long) Long.BYTES * (capacity - cells.length), reached);
        cells = Arrays.copyOf(cells, capacity);
    }

    /** The match of the root rule. */
    int root() {
        return root;
    }

    /** Finishes the tree. */
    void setRoot(int node) {
        if (node != NO_MATCH && tokens.scans != null && !tokens.scans.isEmpty()) {
            Grafts.resolve(this, node);
        }
        if (Growth.isWasteful(size, cells.length)) {
            cells = Arrays.copyOf(cells, size + SPARE);
        }
        root = node;
    }

    /** Returns the alternative that a node matched. */
    public int alternative(int node) {
        return (char) (cells[node] >> 16);
    }

    /** The first token of a node. */
    int from(int node) {
        return high(cells[node]);
    }

    /** The token after a node. */
    int to(int node) {
        int width = width(node);
        return width == LARGE ? high(cells[node - 1]) : from(node) + width;
    }

    private int width(int node) {
        return (int) cells[node] >> COUNT_BITS & LARGE;
    }

    /** Returns how many captures a node has. */
    int count(int node) {
        return width(node) == LARGE ? (int) cells[node - 1] : (int) cells[node] & MOST_CAPTURES;
    }

    /** Returns the span of a node. */
    public Span span(int node) {
        return tokens.span(from(node), to(node));
    }

    /** Returns the value of a node's implicit capture {@code text}. */
    public String nodeText(int node) {
        return hasOwnText(node) ? text(end(node) - 1) : tokens.text(from(node), to(node));
    }

    /** The implicit capture {@code text}. */
    Match implicitText(int node) {
        return hasOwnText(node) ? match(end(node) - 1) : new TextView(tokens, from(node), to(node));
    }

    /** Whether a hook made that text differ from the node's range: it is then the last capture, with no slot. */
    boolean hasOwnText(int node) {
        // Of a node with no captures this reads the header, whose top is never negative.
        int tag = high(cells[end(node) - 1]);
        return tag == (NO_SLOT << 2 | TEXT) || tag == (NO_SLOT << 2 | WORD);
    }

    /** Returns the first capture of a node, which is {@link #end} if it has none. */
    public int first(int node) {
        return node + 1;
    }

    /** The capture after this one. */
    int next(int capture) {
        return capture + 1;
    }

    /** Returns the address after the last capture of a node. Its captures lie one after the other. */
    public int end(int node) {
        return first(node) + count(node);
    }

    /** Returns the slot of a capture, or -1 for a child that is not captured. */
    public int slot(int capture) {
        return high(cells[capture]) >> 2;
    }

    /** Whether a capture holds a node. */
    boolean isNode(int capture) {
        return sort(capture) == NODE;
    }

    int sort(int capture) {
        return high(cells[capture]) & 3;
    }

    /** Returns the token or the node that a capture holds. */
    public int target(int capture) {
        return (int) cells[capture];
    }

    /** Returns the text of a capture that holds a token or text. */
    public String text(int capture) {
        int target = target(capture);
        return sort(capture) == TEXT ? tokens.text(high(cells[target]), (int) cells[target]) : tokens.text(target);
    }

    /** A view of a capture. */
    Match match(int capture) {
        int target = target(capture);
        return switch (sort(capture)) {
            case TOKEN -> {
                Match value = tokens.value(target);
                yield value != null ? value : tokens.token(target, tokens.schema().slotTargets[slot(capture)]);
            }
            case NODE -> new NodeView(this, target);
            case TEXT -> new TextView(tokens, high(cells[target]), (int) cells[target]);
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
        cells[capture] = cell(slot(capture) << 2 | NODE, node);
    }

    /** A copy of a node over a range that a hook gave. */
    NodeView covering(int node, int from, int to) {
        int mark = top;
        for (int capture = first(node); capture < end(node); capture = next(capture)) {
            push(high(cells[capture]), target(capture));
        }
        if (tokens.schema().textSlots[alternative(node)] != NO_SLOT && !hasOwnText(node)) {
            captureText(NO_SLOT, from(node), to(node));
        }
        return new NodeView(this, finishBuilt(alternative(node), mark, from, to));
    }
}
