package dev.ichor.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Generates a parser from a grammar. For an interface {@code Calc}, the processor writes {@code CalcParser} and
 * {@code CalcActions} into its package, and {@code CalcAst} and {@code CalcWalker} if it infers any record.
 *
 * <p>Each abstract method of the interface is named after a rule, a label or a token, and declares the type of its
 * value. A rule without a method gets an inferred type.
 *
 * <pre>
 * &#64;Grammar("""
 *     NUMBER := [0-9]+
 *     sum := left:sum '+' right:NUMBER #add
 *          | NUMBER
 *     """)
 * interface Calc {
 *   int sum();
 *   int numberToken();
 * }
 * </pre>
 *
 * <p>{@code @SuppressWarnings("ichor:unused")} on the interface silences one warning code, and {@code "ichor"} all.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Grammar {
    /** {@return the grammar, whose parts are joined by line ends} */
    String[] value() default {};

    /**
     * Files that are read before {@link #value}, all as one grammar. Each lies beside the interface's source or among
     * the resources of its package; with a leading {@code /}, it is found from their root.
     *
     * @return the names of the files
     */
    String[] file() default {};

    /** {@return the engine, which overrides the one that the grammar names} */
    Engine engine() default Engine.AUTO;

    /** {@return the notation in which the grammar is written} */
    Notation notation() default Notation.AUTO;

    /** {@return the rules at which a parse may start, which override those that the grammar names} */
    String[] root() default {};

    /** {@return the type of the object that the parser's constructor takes and hooks receive, or void for none} */
    Class<?> context() default void.class;
}
