package dev.ichor.processor.diagram;

import dev.ichor.runtime.text.Quoting;
import java.util.List;

/** The tracks that hold text. Its font is monospaced, so it can be measured without a browser. */
final class Boxes {
    private static final int HALF_HEIGHT = 12;
    private static final int PADDING = 10;
    private static final int CAPTION_HEIGHT = 14;
    private static final int FRAME_MARGIN = 8;
    private static final int LONGEST_TEXT = 56;

    // The advance of a character, in tenths of a pixel, at the font sizes of the style sheet.
    private static final int TEXT_ADVANCE = 79;
    private static final int CAPTION_ADVANCE = 67;

    /** What a box stands for, with its class in the style sheet. */
    enum Style {
        LITERAL("literal", HALF_HEIGHT),
        CHARACTERS("characters", HALF_HEIGHT),
        TOKEN("token", HALF_HEIGHT),
        RULE("rule", 3),
        HOOK("characters", 3);

        private final String name;
        private final int corner;

        Style(String name, int corner) {
            this.name = name;
            this.corner = corner;
        }
    }

    private Boxes() {}

    /** A box around a text. A long one is cut, and shows in full under the pointer. */
    static Track box(Style style, String text) {
        String whole = Quoting.printable(text);
        boolean isCut = whole.codePointCount(0, whole.length()) > LONGEST_TEXT;
        String shown = isCut ? whole.substring(0, whole.offsetByCodePoints(0, LONGEST_TEXT - 1)) + "\u2026" : whole;
        int width = measure(shown, TEXT_ADVANCE) + 2 * PADDING;
        Track box = new Track(width, HALF_HEIGHT, HALF_HEIGHT, (pen, x, y) -> {
            pen.rectangle(style.name, x, y - HALF_HEIGHT, width, 2 * HALF_HEIGHT, style.corner);
            pen.text("name", x + width / 2, y + 4, shown);
        });
        return isCut
                ? new Track(width, box.up(), box.down(), (pen, x, y) -> pen.explain(whole, () -> box.draw(pen, x, y)))
                : box;
    }

    static Track link(Style style, String name) {
        Track box = box(style, name);
        return new Track(box.width(), box.up(), box.down(), (pen, x, y) -> pen.link(name, () -> box.draw(pen, x, y)));
    }

    /** A plain rail with a remark above it. */
    static Track remark(String text) {
        return captioned(text, new Track(0, 2, 0, (pen, x, y) -> {}));
    }

    /** A track with a small text above it. */
    static Track captioned(String caption, Track body) {
        int width = Math.max(body.width(), measure(caption, CAPTION_ADVANCE) + 4);
        return new Track(width, body.up() + CAPTION_HEIGHT, body.down(), (pen, x, y) -> {
            int left = x + (width - body.width()) / 2;
            pen.from(x, y).acrossTo(left);
            body.drawTo(pen, left, y, x + width);
            pen.text("caption centred", x + width / 2, y - body.up() - 4, caption);
        });
    }

    /** A dashed frame around a track, with a caption. */
    static Track framed(String caption, Track body) {
        int width = Math.max(body.width() + 2 * FRAME_MARGIN, measure(caption, CAPTION_ADVANCE) + 4);
        int up = body.up() + FRAME_MARGIN;
        int down = body.down() + FRAME_MARGIN;
        return new Track(width, up + CAPTION_HEIGHT, down, (pen, x, y) -> {
            pen.rectangle("frame", x, y - up, width, up + down, 6);
            pen.text("caption", x + 2, y - up - 4, caption);
            pen.from(x, y).acrossTo(x + FRAME_MARGIN);
            body.drawTo(pen, x + FRAME_MARGIN, y, x + width);
        });
    }

    /** A choice among many single boxes, which flow like words within a frame that the rail enters and leaves. */
    static Track oneOf(List<Track> boxes, int room) {
        int gap = 6;
        int lineHeight = 2 * HALF_HEIGHT + gap;
        List<List<Track>> lines = Rails.lines(boxes, gap, room - 2 * FRAME_MARGIN);
        int width = 2 * FRAME_MARGIN
                + lines.stream().mapToInt(line -> Rails.width(line, gap)).max().orElse(0);
        int up = HALF_HEIGHT + FRAME_MARGIN;
        int down = up + (lines.size() - 1) * lineHeight;
        return new Track(width, up + CAPTION_HEIGHT, down, (pen, x, y) -> {
            pen.rectangle("group", x, y - up, width, up + down, 6);
            pen.text("caption", x + 2, y - up - 4, "one of");
            for (int i = 0; i < lines.size(); i++) {
                int left = x + FRAME_MARGIN;
                for (Track box : lines.get(i)) {
                    box.draw(pen, left, y + i * lineHeight);
                    left += box.width() + gap;
                }
            }
        });
    }

    // East Asian characters and emoji, which start at about U+2E80, take two columns.
    private static int measure(String text, int advance) {
        return text.codePoints().map(c -> c >= 0x2E80 ? 2 : 1).sum() * advance / 10;
    }
}
