package dev.ichor.processor.diagram;

import java.util.Locale;

/** Writes one SVG picture. All rails go into one path, which lies below the boxes and texts. */
final class Pen {
    /** The radius of every curve. */
    static final int RADIUS = 9;

    /** A direction of travel. */
    enum Heading {
        RIGHT(1, 0),
        DOWN(0, 1),
        LEFT(-1, 0),
        UP(0, -1);

        private final int dx;
        private final int dy;

        Heading(int dx, int dy) {
            this.dx = dx;
            this.dy = dy;
        }
    }

    private final StringBuilder rails = new StringBuilder();
    private final StringBuilder shapes = new StringBuilder();

    Pen from(int x, int y) {
        rails.append('M').append(x).append(' ').append(y);
        return this;
    }

    Pen acrossTo(int x) {
        rails.append('H').append(x);
        return this;
    }

    Pen verticallyTo(int y) {
        rails.append('V').append(y);
        return this;
    }

    /** A quarter circle. */
    Pen turn(Heading from, Heading to) {
        int clockwise = from.dx * to.dy - from.dy * to.dx > 0 ? 1 : 0;
        rails.append("a" + RADIUS + " " + RADIUS + " 0 0 " + clockwise + " " + (from.dx + to.dx) * RADIUS + " "
                + (from.dy + to.dy) * RADIUS);
        return this;
    }

    /** An arrowhead on a rail that runs against the direction of reading. */
    void arrowLeft(int x, int y) {
        from(x + 3, y - 4).rails.append("l-5 4l5 4");
    }

    void rectangle(String style, int x, int y, int width, int height, int corner) {
        shapes.append(String.format(
                Locale.ROOT,
                "<rect class=\"%s\" x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"%d\"/>",
                style,
                x,
                y,
                width,
                height,
                corner));
    }

    void text(String style, int x, int y, String text) {
        shapes.append(
                "<text class=\"" + style + "\" x=\"" + x + "\" y=\"" + y + "\">" + Markup.escape(text) + "</text>");
    }

    /** Draws shapes that lead to a definition. */
    void link(String name, Runnable drawing) {
        shapes.append("<a href=\"#").append(Markup.anchor(name)).append("\">");
        drawing.run();
        shapes.append("</a>");
    }

    /** Draws shapes that show a text under the pointer. */
    void explain(String text, Runnable drawing) {
        shapes.append("<g><title>").append(Markup.escape(text)).append("</title>");
        drawing.run();
        shapes.append("</g>");
    }

    String svg(String name, int width, int height) {
        return "<svg width=\"" + width + "\" height=\"" + height + "\" viewBox=\"0 0 " + width + " " + height
                + "\" aria-label=\"" + Markup.escape(name) + "\"><path d=\"" + rails + "\"/>" + shapes + "</svg>";
    }
}
