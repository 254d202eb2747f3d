package dev.ichor.processor.diagram;

/**
 * A measured piece of a diagram. Its rail comes in on the left and leaves on the right, at the same height.
 *
 * @param up how far it reaches above that rail
 * @param down how far it reaches below
 */
record Track(int width, int up, int down, Drawing drawing) {
    static final Track EMPTY = new Track(0, 0, 0, (pen, x, y) -> {});

    private static final int MARGIN = 4;
    private static final int END = 16;

    /** Draws a track whose rail comes in at a point. */
    interface Drawing {
        void draw(Pen pen, int x, int y);
    }

    void draw(Pen pen, int x, int y) {
        drawing.draw(pen, x, y);
    }

    /** Draws it, and its rail on to a point further right, where the pen stays. */
    Pen drawTo(Pen pen, int x, int y, int right) {
        draw(pen, x, y);
        return pen.from(x + width, y).acrossTo(right);
    }

    /** A whole picture: this track between two end marks. */
    String svg(String name) {
        Pen pen = new Pen();
        int y = Math.max(up, END / 2) + MARGIN;
        int right = MARGIN + END + width + END;
        for (int x : new int[] {MARGIN, MARGIN + 4, right - 4, right}) {
            pen.from(x, y - END / 2).verticallyTo(y + END / 2);
        }
        pen.from(MARGIN + 4, y).acrossTo(MARGIN + END);
        drawTo(pen, MARGIN + END, y, right - 4);
        return pen.svg(name, right + MARGIN, y + Math.max(down, END / 2) + MARGIN);
    }
}
