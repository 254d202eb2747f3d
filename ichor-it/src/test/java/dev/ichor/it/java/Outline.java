package dev.ichor.it.java;

import dev.ichor.it.java.JavaAst.AnnotationDeclaration;
import dev.ichor.it.java.JavaAst.Binary;
import dev.ichor.it.java.JavaAst.Cast;
import dev.ichor.it.java.JavaAst.ClassDeclaration;
import dev.ichor.it.java.JavaAst.CompilationUnit;
import dev.ichor.it.java.JavaAst.Constructor;
import dev.ichor.it.java.JavaAst.EnumConstant;
import dev.ichor.it.java.JavaAst.EnumDeclaration;
import dev.ichor.it.java.JavaAst.InterfaceDeclaration;
import dev.ichor.it.java.JavaAst.Lambda;
import dev.ichor.it.java.JavaAst.LambdaCast;
import dev.ichor.it.java.JavaAst.Method;
import dev.ichor.it.java.JavaAst.NewObject;
import dev.ichor.it.java.JavaAst.PrimitiveCast;
import dev.ichor.it.java.JavaAst.RecordDeclaration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * What two parsers of Java must agree on.
 *
 * @param types anonymous classes too
 * @param methods constructors too
 * @param binaries where the operands of each binary operator start and end, which fixes how they nest; sorted
 */
record Outline(int types, int methods, int lambdas, int casts, List<String> binaries) {
    /** Gathers an outline from either parser's tree. */
    static final class Tally {
        int types;
        int methods;
        int lambdas;
        int casts;
        private final List<String> binaries = new ArrayList<>();

        void binary(long leftStart, long leftEnd, long rightStart, long rightEnd) {
            binaries.add(leftStart + ".." + leftEnd + " " + rightStart + ".." + rightEnd);
        }

        Outline outline() {
            Collections.sort(binaries);
            return new Outline(types, methods, lambdas, casts, binaries);
        }
    }

    static Outline of(CompilationUnit unit) {
        Counter counter = new Counter();
        counter.walk(unit);
        return counter.tally.outline();
    }

    private static final class Counter extends JavaWalker {
        final Tally tally = new Tally();

        @Override
        public void exit(ClassDeclaration node) {
            tally.types++;
        }

        @Override
        public void exit(InterfaceDeclaration node) {
            tally.types++;
        }

        @Override
        public void exit(EnumDeclaration node) {
            tally.types++;
        }

        @Override
        public void exit(RecordDeclaration node) {
            tally.types++;
        }

        @Override
        public void exit(AnnotationDeclaration node) {
            tally.types++;
        }

        @Override
        public void exit(Method node) {
            tally.methods++;
        }

        @Override
        public void exit(Constructor node) {
            tally.methods++;
        }

        @Override
        public void exit(Lambda node) {
            tally.lambdas++;
        }

        @Override
        public void exit(Cast node) {
            tally.casts++;
        }

        @Override
        public void exit(PrimitiveCast node) {
            tally.casts++;
        }

        @Override
        public void exit(LambdaCast node) {
            tally.casts++;
        }

        @Override
        public void exit(NewObject node) {
            tally.types += node.body().isPresent() ? 1 : 0;
        }

        @Override
        public void exit(EnumConstant node) {
            tally.types += node.body().isPresent() ? 1 : 0;
        }

        @Override
        public void exit(Binary node) {
            tally.binary(
                    node.left().span().start(),
                    node.left().span().end(),
                    node.right().span().start(),
                    node.right().span().end());
        }
    }
}
