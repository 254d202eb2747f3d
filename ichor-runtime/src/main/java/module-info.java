/**
 * What generated parsers run on. Users call {@code dev.ichor.runtime}. The other packages are for generated code and
 * for Ichor's processor.
 */
module dev.ichor.runtime {
    requires static org.jspecify;

    exports dev.ichor.runtime;
    exports dev.ichor.runtime.spi;
    exports dev.ichor.runtime.text;
}
