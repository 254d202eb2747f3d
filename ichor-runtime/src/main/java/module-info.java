/** What generated parsers run on. Users call {@code dev.ichor.runtime}; only generated code calls its {@code spi}. */
module dev.ichor.runtime {
    requires static org.jspecify;

    exports dev.ichor.runtime;
    exports dev.ichor.runtime.spi;
}
