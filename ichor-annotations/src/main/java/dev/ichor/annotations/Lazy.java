package dev.ichor.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Lets an action decide whether, when and how often its captures are evaluated: it takes {@code Deferred<T>} for each
 * {@code T}, also inside {@code Optional} and {@code List}. Use it for conditions, loops, short circuits and closures.
 *
 * <p>On a label's method it covers that form, and on a rule's method all the rule's forms but a pass-through.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Lazy {}
