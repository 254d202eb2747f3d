package dev.ichor.it.blocks;

import dev.ichor.annotations.Grammar;
import java.util.Map;

/** Mappings and sequences that nest by indentation. */
@Grammar(file = "blocks.aether")
public interface Blocks {
    Object document();

    Object block();

    Map.Entry<String, Object> entry();

    Object item();
}
