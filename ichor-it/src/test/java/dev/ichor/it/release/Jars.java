package dev.ichor.it.release;

import dev.ichor.runtime.spi.AbstractParser;
import java.nio.file.Path;

/** The jars that this build has packaged. */
final class Jars {
    static final Path RUNTIME = of("runtime", "");
    static final Path ALL_IN_ONE = of("processor", "").resolveSibling("ichor.jar");

    private Jars() {}

    static Path of(String module, String classifier) {
        String name = "ichor-" + module + "-" + AbstractParser.VERSION + classifier + ".jar";
        return Path.of("..", "ichor-" + module, "target", name).toAbsolutePath();
    }
}
