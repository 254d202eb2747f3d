package dev.ichor.processor.antlr;

import org.antlr.v4.tool.ANTLRMessage;
import org.antlr.v4.tool.ANTLRToolListener;

/** Notes whether ANTLR's tool refuses a grammar, and keeps it from printing why. */
final class ToolErrors implements ANTLRToolListener {
    boolean any;

    @Override
    public void info(String message) {}

    @Override
    public void warning(ANTLRMessage message) {}

    @Override
    public void error(ANTLRMessage message) {
        any = true;
    }
}
