package dev.ichor.processor.emit.write;

import com.palantir.javapoet.CodeBlock;
import java.util.function.BooleanSupplier;

/** Collects the statements of one method. They are plain text, in which {@code $} means nothing. */
public class Statements {
    private CodeBlock.Builder code = CodeBlock.builder();
    private int locals;

    public final CodeBlock code() {
        return code.build();
    }

    public final void line(String statement) {
        code.add("$L;\n", statement);
    }

    public final void when(String condition, String statement) {
        code.add("if ($L) $L;\n", condition, statement);
    }

    public final void comment(String text) {
        code.add("// $L\n", Escapes.comment(text));
    }

    public final void open(String head) {
        open(CodeBlock.of("$L", head));
    }

    public final void open(CodeBlock head) {
        code.add("$L {\n", head).indent();
    }

    public final void close() {
        code.unindent().add("}\n");
    }

    /** Puts statements into a block with a label, unless their writer answers that none of them jumps to it. */
    public final void labelled(String label, BooleanSupplier writer) {
        CodeBlock.Builder outer = code;
        code = CodeBlock.builder();
        boolean jumps = writer.getAsBoolean();
        CodeBlock statements = code.build();
        code = jumps ? outer.add("$L: {\n$>$L$<}\n", label, statements) : outer.add(statements);
    }

    /** A number that tells apart the variables and labels of nested constructs. */
    public final int local() {
        return ++locals;
    }
}
