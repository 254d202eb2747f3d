package dev.ichor.runtime.spi;

/**
 * The nodes of an LR parse over characters, where most nodes are <em>twigs</em>: a short node that has no capture, or
 * only a twig with the same range. A whole twig lies in the one cell that captures it.
 *
 * <p>The <em>shape</em> of a twig is all but its range. Until it is captured, a twig is a negative value with its shape
 * and its width. After that its nodes have negative addresses, made of the cell and their depth. The capture that holds
 * one of its inner nodes has the address of that node.
 */
final class TwigStore extends NodeStore {
    /** Says that a node cannot be a twig. */
    static final int NO_TWIG = 0;

    // From the top, the cell has the slot (12 bits), the shape (12), the width (8) and the complement of from (32).
    private static final int WIDTH_BITS = 8;
    private static final int SLOT_SHIFT = 20;
    private static final int MOST_WIDTH = (1 << WIDTH_BITS) - 1;
    private static final int MOST_SHAPES = (1 << (SLOT_SHIFT - WIDTH_BITS)) - 1;
    private static final int MOST_SLOTS = Integer.MAX_VALUE >> SLOT_SHIFT;

    private static final int DEPTH_BITS = 2;
    private static final int DEEPEST = (1 << DEPTH_BITS) - 1;
    private static final int MOST_CELLS = Integer.MAX_VALUE >> DEPTH_BITS;

    /** From the top: the slot and the shape of the inner twig (32 bits), the number of inner nodes, the alternative. */
    private final LongIds shapes = new LongIds();

    private TwigStore(TokenStore tokens) {
        super(tokens);
    }

    /** A store for a row of characters. It must be too long for the root to be a twig, as nothing captures that. */
    static NodeStore of(TokenStore tokens) {
        boolean fits =
                tokens.size() > MOST_WIDTH && tokens.scans == null && tokens.schema().slotNames.length <= MOST_SLOTS;
        return fits ? new TwigStore(tokens) : new NodeStore(tokens);
    }

    /** The cell that captures a twig. */
    static long capture(int tag, int twig, int from) {
        return cell(tag >> 2 << SLOT_SHIFT | ~twig, ~from);
    }

    @Override
    int twig(int alternative, int from, int to, int count, long capture) {
        int width = to - from;
        long key = alternative;
        if (count > 1 || width > MOST_WIDTH) {
            return NO_TWIG;
        } else if (count == 1) {
            if ((int) capture != ~from || (high(capture) & MOST_WIDTH) != width) {
                return NO_TWIG;
            }
            int inner = innerNodes(shapeIn(high(capture) >> WIDTH_BITS)) + 1;
            if (inner > DEEPEST) {
                return NO_TWIG;
            }
            key = cell(high(capture) >> WIDTH_BITS, inner << 16 | alternative);
        }
        int shape = shapes.idOf(key);
        return shape > MOST_SHAPES ? NO_TWIG : ~(shape << WIDTH_BITS | width);
    }

    private long shapeIn(int slotAndShape) {
        return shapes.key(slotAndShape & MOST_SHAPES);
    }

    private static int innerNodes(long shape) {
        return (int) shape >> 16;
    }

    @Override
    void set(int capture, long cell) {
        if (capture >= MOST_CELLS) {
            throw Errors.limit(tokens.lines.source, 0, "the tree is larger than 4 GB; parse the input in parts");
        }
        super.set(capture, cell);
    }

    private static int cellOf(int address) {
        return (address & Integer.MAX_VALUE) >> DEPTH_BITS;
    }

    /** The slot over the shape, for a node of a twig. */
    private int slotAndShape(int node) {
        int found = high(cells[cellOf(node)]) >> WIDTH_BITS;
        for (int depth = node & DEEPEST; depth > 0; depth--) {
            found = high(shapeIn(found));
        }
        return found;
    }

    private boolean holdsTwig(int capture) {
        return capture < 0 || (int) cells[capture] < 0;
    }

    @Override
    public int alternative(int node) {
        return node < 0 ? (char) shapeIn(slotAndShape(node)) : super.alternative(node);
    }

    @Override
    int from(int node) {
        return node < 0 ? ~(int) cells[cellOf(node)] : super.from(node);
    }

    @Override
    int to(int node) {
        return node < 0 ? from(node) + (high(cells[cellOf(node)]) & MOST_WIDTH) : super.to(node);
    }

    @Override
    int count(int node) {
        return node < 0 ? Math.min(1, innerNodes(shapeIn(slotAndShape(node)))) : super.count(node);
    }

    /** Only the hooks of rules give a node a text of its own. */
    @Override
    boolean hasOwnText(int node) {
        return false;
    }

    @Override
    public int slot(int capture) {
        if (capture < 0) {
            return slotAndShape(capture) >> (SLOT_SHIFT - WIDTH_BITS);
        }
        return holdsTwig(capture) ? high(cells[capture]) >> SLOT_SHIFT : super.slot(capture);
    }

    @Override
    int sort(int capture) {
        return holdsTwig(capture) ? NODE : super.sort(capture);
    }

    @Override
    public int target(int capture) {
        if (capture < 0) {
            return capture;
        }
        return holdsTwig(capture) ? Integer.MIN_VALUE | capture << DEPTH_BITS : super.target(capture);
    }

    @Override
    int home(int node) {
        if (node >= 0) {
            return node;
        }
        return (node & DEEPEST) == 0 ? cellOf(node) : NO_MATCH;
    }
}
