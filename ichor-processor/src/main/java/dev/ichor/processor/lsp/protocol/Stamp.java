package dev.ichor.processor.lsp.protocol;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import org.jspecify.annotations.Nullable;

/** What changes when a file is saved, made or removed. Take it before the file is read, so that no change is missed. */
public record Stamp(
        Path path,
        @Nullable FileTime modified,
        long size,
        @Nullable Object identity) {
    public static Stamp of(Path path) {
        try {
            BasicFileAttributes file = Files.readAttributes(path, BasicFileAttributes.class);
            return new Stamp(path, file.lastModifiedTime(), file.size(), file.fileKey());
        } catch (IOException notThere) {
            return new Stamp(path, null, 0, null);
        }
    }

    public boolean isOutdated() {
        return !equals(of(path));
    }
}
