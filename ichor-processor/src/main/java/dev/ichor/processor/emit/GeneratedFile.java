package dev.ichor.processor.emit;

/**
 * One Java source file.
 *
 * @param packageName empty for the default package
 * @param text in ASCII, so that it means the same under every encoding
 */
public record GeneratedFile(String packageName, String simpleName, String text) {
    public String qualifiedName() {
        return packageName.isEmpty() ? simpleName : packageName + "." + simpleName;
    }
}
