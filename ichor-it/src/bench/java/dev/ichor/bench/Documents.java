package dev.ichor.bench;

import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.StringJoiner;

/** Seeded JSON documents of different textures. */
final class Documents {
    static final List<String> NAMES = List.of("records", "indented", "strings", "numbers", "keys", "wide");

    /** Files of Debian's package {@code iso-codes}. Both have text outside Latin-1. */
    static final List<String> REAL = List.of("iso_639-3", "iso_3166-2");

    static final int USUAL_SIZE = 1_000_000;

    /** A message of 100 bytes. */
    static final String SMALL =
            "{\"id\":48213,\"method\":\"stock.reserve\",\"params\":{\"sku\":\"A-77\",\"count\":3,\"rush\":true},\"tags\":[\"eu\",\"\"]}";

    private static final String[] ORNAMENTS = {
        "\\n", "\\\"", "\\\\", "\\u00e9", "gr\u00f6\u00dfe", "\u6771\u4eac", "\ud83d\ude00"
    };

    private final Random random = new Random(8259);

    private Documents() {}

    /** A document by its name: {@code small}, one of {@link #NAMES}, or one of those and {@code *10} for ten times as much. */
    static String named(String name) {
        if (name.equals("small")) {
            return SMALL;
        } else if (name.equals("lines")) {
            Documents documents = new Documents();
            StringBuilder lines = new StringBuilder();
            while (lines.length() < USUAL_SIZE) {
                lines.append(documents.compactRecord()).append('\n');
            }
            return lines.toString();
        }
        return name.endsWith("*10")
                ? new Documents().array(name.replace("*10", ""), 10 * USUAL_SIZE)
                : new Documents().array(name, USUAL_SIZE);
    }

    private String array(String name, int size) {
        StringJoiner items = new StringJoiner(",", "[", "]");
        while (items.length() < size) {
            items.add(
                    switch (name) {
                        case "records" -> compactRecord();
                        case "wide" -> wide();
                        case "indented" -> "\n" + record().indent(2).stripTrailing();
                        case "strings" -> prose();
                        case "numbers" -> numbers();
                        case "keys" -> keys();
                        default -> throw new IllegalArgumentException("no document is called " + name);
                    });
        }
        return items.toString();
    }

    private String compactRecord() {
        return record().replaceAll("\\n *", "").replace("\": ", "\":");
    }

    /** One character outside Latin-1 makes Java store all of a text in two bytes for each. */
    private String wide() {
        return random.nextInt(4) == 0
                ? compactRecord().replace("\"city\":\"", "\"city\":\"\u6771\u4eac")
                : compactRecord();
    }

    private String record() {
        return String.format(
                Locale.ROOT,
                """
        {
          "id": %d,
          "name": "%s %s",
          "email": "%s@example.org",
          "active": %b,
          "balance": %.2f,
          "manager": null,
          "address": {
            "street": "%d %s",
            "city": "%s"
          },
          "tags": [
            "%s",
            "%s"
          ]
        }\
        """,
                random.nextInt(1_000_000),
                word(),
                word(),
                word(),
                random.nextBoolean(),
                random.nextDouble() * 10_000,
                random.nextInt(300),
                word(),
                word(),
                word(),
                word());
    }

    private String prose() {
        StringJoiner text = new StringJoiner(" ", "\"", "\"");
        for (int words = 30 + random.nextInt(200); words > 0; words--) {
            text.add(random.nextInt(8) == 0 ? ORNAMENTS[random.nextInt(ORNAMENTS.length)] : word());
        }
        return text.toString();
    }

    private String numbers() {
        return String.format(
                Locale.ROOT,
                "[%d,%.6f,%.6f,%.3e]",
                random.nextInt(100_000),
                random.nextDouble() * 360 - 180,
                random.nextDouble() * 180 - 90,
                random.nextGaussian() * 1e6);
    }

    private String keys() {
        StringJoiner members = new StringJoiner(",", "{", "}");
        for (char first = 'a'; first <= 'z'; first++) {
            Object value = random.nextBoolean()
                    ? Integer.toString(random.nextInt(100))
                    : Boolean.toString(random.nextBoolean());
            members.add("\"" + first + letter() + "\":" + value);
        }
        return members.toString();
    }

    private String word() {
        StringBuilder word = new StringBuilder();
        for (int length = 3 + random.nextInt(7); length > 0; length--) {
            word.append(letter());
        }
        return word.toString();
    }

    private char letter() {
        return (char) ('a' + random.nextInt(26));
    }
}
