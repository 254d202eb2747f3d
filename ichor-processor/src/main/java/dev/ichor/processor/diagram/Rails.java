package dev.ichor.processor.diagram;

import static dev.ichor.processor.diagram.Pen.Heading.DOWN;
import static dev.ichor.processor.diagram.Pen.Heading.LEFT;
import static dev.ichor.processor.diagram.Pen.Heading.RIGHT;
import static dev.ichor.processor.diagram.Pen.Heading.UP;
import static dev.ichor.processor.diagram.Pen.RADIUS;

import java.util.ArrayList;
import java.util.List;

/** The ways to join tracks. */
final class Rails {
    /** A step sideways to another rail takes two curves. */
    private static final int STEP = 2 * RADIUS;

    /** The width that a choice, a bypass or a loop adds to what it holds. */
    static final int SIDES = 2 * STEP;

    /** The width that wrapping adds to a sequence. */
    static final int WRAP = 3 * STEP;

    private static final int GAP = 12;
    private static final int CLEARANCE = 9;

    private Rails() {}

    /** One after the other, on several lines if they do not fit the room. */
    static Track sequence(List<Track> items, int room) {
        if (width(items, GAP) <= room) {
            return row(items);
        }
        List<Track> rows =
                lines(items, GAP, room - WRAP).stream().map(Rails::row).toList();
        return rows.size() == 1 ? rows.get(0) : wrapped(rows);
    }

    /** The first option on the rail, and the others below it. */
    static Track choice(List<Track> options) {
        if (options.size() == 1) {
            return options.get(0);
        }
        int width = widest(options) + SIDES;
        int[] drops = new int[options.size()];
        for (int i = 1; i < drops.length; i++) {
            drops[i] = drops[i - 1]
                    + Math.max(
                            STEP,
                            options.get(i - 1).down()
                                    + CLEARANCE
                                    + options.get(i).up());
        }
        int last = drops.length - 1;
        return new Track(
                width, options.get(0).up(), drops[last] + options.get(last).down(), (pen, x, y) -> {
                    pen.from(x, y).acrossTo(x + STEP);
                    options.get(0).drawTo(pen, x + STEP, y, x + width);
                    pen.from(x, y).turn(RIGHT, DOWN).verticallyTo(y + drops[last] - RADIUS);
                    pen.from(x + width, y).turn(LEFT, DOWN).verticallyTo(y + drops[last] - RADIUS);
                    for (int i = 1; i <= last; i++) {
                        pen.from(x + RADIUS, y + drops[i] - RADIUS).turn(DOWN, RIGHT);
                        options.get(i)
                                .drawTo(pen, x + STEP, y + drops[i], x + width - STEP)
                                .turn(RIGHT, UP);
                    }
                });
    }

    /** The body on the rail, and a way around it above. */
    static Track optional(Track body) {
        int width = body.width() + SIDES;
        int up = Math.max(STEP, body.up() + CLEARANCE);
        return new Track(width, up, body.down(), (pen, x, y) -> {
            pen.from(x, y).acrossTo(x + STEP);
            body.drawTo(pen, x + STEP, y, x + width);
            pen.from(x, y).turn(RIGHT, UP).verticallyTo(y - up + RADIUS).turn(UP, RIGHT);
            pen.acrossTo(x + width - STEP)
                    .turn(RIGHT, DOWN)
                    .verticallyTo(y - RADIUS)
                    .turn(DOWN, RIGHT);
        });
    }

    /** The body on the rail, and a way back below that passes through another track. */
    static Track loop(Track body, Track back) {
        int inner = Math.max(body.width(), back.width() + 2 * GAP);
        int width = inner + SIDES - RADIUS;
        int drop = Math.max(STEP, body.down() + CLEARANCE + back.up());
        return new Track(width, body.up(), drop + Math.max(back.down(), 4), (pen, x, y) -> {
            int left = x + (width - inner) / 2;
            int bodyLeft = x + (width - body.width()) / 2;
            int backLeft = x + (width - back.width()) / 2;
            pen.from(x, y).acrossTo(bodyLeft);
            body.drawTo(pen, bodyLeft, y, x + width);
            pen.from(left, y)
                    .turn(LEFT, DOWN)
                    .verticallyTo(y + drop - RADIUS)
                    .turn(DOWN, RIGHT)
                    .acrossTo(backLeft);
            back.drawTo(pen, backLeft, y + drop, left + inner)
                    .turn(RIGHT, UP)
                    .verticallyTo(y + RADIUS)
                    .turn(UP, LEFT);
            pen.arrowLeft(back.width() == 0 ? backLeft : (backLeft + back.width() + left + inner) / 2 + 2, y + drop);
        });
    }

    /** Breaks tracks into lines that fit the room, each with at least one. */
    static List<List<Track>> lines(List<Track> items, int gap, int room) {
        List<List<Track>> lines = new ArrayList<>();
        int used = 0;
        for (Track item : items) {
            if (lines.isEmpty() || used + item.width() > room) {
                lines.add(new ArrayList<>());
                used = 0;
            }
            lines.get(lines.size() - 1).add(item);
            used += item.width() + gap;
        }
        return lines;
    }

    static int width(List<Track> line, int gap) {
        return line.stream().mapToInt(Track::width).sum() + gap * Math.max(0, line.size() - 1);
    }

    private static Track row(List<Track> items) {
        int width = width(items, GAP);
        int up = items.stream().mapToInt(Track::up).max().orElse(0);
        int down = items.stream().mapToInt(Track::down).max().orElse(0);
        return new Track(width, up, down, (pen, x, y) -> {
            int left = x;
            for (Track item : items) {
                int next = Math.min(left + item.width() + GAP, x + width);
                item.drawTo(pen, left, y, next);
                left = next;
            }
        });
    }

    /** Each row leads back to the start of the next, and the last climbs to the height of the first. */
    private static Track wrapped(List<Track> rows) {
        int width = widest(rows) + WRAP;
        int last = rows.size() - 1;
        int[] drops = new int[rows.size()];
        int[] returns = new int[last];
        for (int i = 0; i < last; i++) {
            returns[i] = drops[i] + Math.max(STEP, rows.get(i).down() + CLEARANCE + 2);
            drops[i + 1] = returns[i] + Math.max(STEP, rows.get(i + 1).up() + CLEARANCE + 2);
        }
        return new Track(width, rows.get(0).up(), drops[last] + rows.get(last).down(), (pen, x, y) -> {
            int left = x + STEP;
            pen.from(x, y).acrossTo(left);
            for (int i = 0; i < last; i++) {
                int right = left + rows.get(i).width() + RADIUS / 2;
                rows.get(i).drawTo(pen, left, y + drops[i], right).turn(RIGHT, DOWN);
                pen.verticallyTo(y + returns[i] - RADIUS)
                        .turn(DOWN, LEFT)
                        .acrossTo(left)
                        .turn(LEFT, DOWN);
                pen.verticallyTo(y + drops[i + 1] - RADIUS).turn(DOWN, RIGHT);
                pen.arrowLeft((left + right) / 2, y + returns[i]);
            }
            rows.get(last).drawTo(pen, left, y + drops[last], x + width - STEP).turn(RIGHT, UP);
            pen.verticallyTo(y + RADIUS).turn(UP, RIGHT);
        });
    }

    private static int widest(List<Track> tracks) {
        return tracks.stream().mapToInt(Track::width).max().orElse(0);
    }
}
