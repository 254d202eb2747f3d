package dev.ichor.processor.cli;

import dev.ichor.runtime.Tree;
import java.io.IOException;

/** Writes trees in one format, without recursion. */
interface TreePrinter {
    void print(Tree tree) throws IOException;
}
