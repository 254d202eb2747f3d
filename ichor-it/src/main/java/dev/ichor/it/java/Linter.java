package dev.ichor.it.java;

import dev.ichor.it.java.JavaAst.Assignment;
import dev.ichor.it.java.JavaAst.Binary;
import dev.ichor.it.java.JavaAst.CatchClause;
import dev.ichor.it.java.JavaAst.EmptyStatement;
import dev.ichor.it.java.JavaAst.Identifier;
import dev.ichor.it.java.JavaAst.IfStatement;
import dev.ichor.it.java.JavaAst.Literal;
import dev.ichor.it.java.JavaAst.Term;
import dev.ichor.runtime.ParseException;
import dev.ichor.runtime.Source;
import dev.ichor.runtime.Span;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Finds likely mistakes in Java files, by walking the inferred tree. */
public final class Linter extends JavaWalker {
    private static final Set<String> COMPARISONS = Set.of("==", "!=", "<", ">", "<=", ">=", "&&", "||");

    private final List<String> findings = new ArrayList<>();

    private Linter() {}

    /** Returns the findings in a file, each with its place. */
    public static List<String> check(Source source) {
        Linter linter = new Linter();
        linter.walk(new JavaParser().run(source));
        return linter.findings;
    }

    /** Prints the findings in each file. */
    public static void main(String[] files) throws IOException {
        for (String file : files) {
            try {
                check(Source.read(Path.of(file))).forEach(System.out::println);
            } catch (ParseException e) {
                System.err.println(e.getMessage());
            }
        }
    }

    @Override
    public boolean enter(Binary binary) {
        // Records ignore their spans, so equal sides are equal trees wherever they stand.
        if (COMPARISONS.contains(binary.op()) && binary.left().equals(binary.right())) {
            report(binary.span(), "both sides of " + binary.op() + " are the same");
        } else if ((binary.op().equals("==") || binary.op().equals("!="))
                && (isString(binary.left()) || isString(binary.right()))) {
            report(binary.span(), "a string is compared with " + binary.op() + "; use equals");
        }
        return true;
    }

    @Override
    public boolean enter(Assignment assignment) {
        if (assignment.op().equals("=")
                && assignment.target() instanceof Identifier target
                && target.equals(assignment.value())) {
            report(assignment.span(), target.name() + " is assigned to itself");
        }
        return true;
    }

    @Override
    public boolean enter(IfStatement statement) {
        if (statement.then() instanceof EmptyStatement empty) {
            report(empty.span(), "this semicolon is the whole body of the if");
        }
        return true;
    }

    @Override
    public boolean enter(CatchClause clause) {
        if (clause.body().statements().isEmpty() && !clause.name().equals("_")) {
            report(clause.span(), clause.name() + " is caught and ignored; handle it, or name it _");
        }
        return true;
    }

    private static boolean isString(Term term) {
        return term instanceof Literal literal && literal.value().startsWith("\"");
    }

    private void report(Span span, String message) {
        findings.add(span.source().name() + ":" + span.line() + ":" + span.column() + ": " + message);
    }
}
