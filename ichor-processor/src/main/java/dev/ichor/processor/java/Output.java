package dev.ichor.processor.java;

import dev.ichor.processor.diag.Code;
import dev.ichor.processor.diag.Faults;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import javax.annotation.processing.FilerException;

/** Writes generated sources. Each names its interface as its one origin, which incremental builds rely on. */
public final class Output {
    private Output() {}

    /** Writes a class of the interface's package, unless its name is taken. */
    public static void write(AnnotatedInterface owner, String simpleName, String text, Faults faults) {
        try (Writer out = owner.env
                .getFiler()
                .createSourceFile(owner.qualify(simpleName), owner.type)
                .openWriter()) {
            out.write(text);
        } catch (FilerException taken) {
            faults.add(
                    Code.NAME_CLASH,
                    owner.place("interface " + owner.name()),
                    "cannot generate " + simpleName
                            + ", because the package already has a class of that name; rename that"
                            + " class or the interface, and keep generated sources out of the compiler's input");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
