package dev.ichor.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Gives an action the {@code Span} of its node as its first parameter.
 *
 * <p>On a label's method it covers that form, and on a rule's method all the rule's forms but a pass-through. On the
 * interface it covers every rule, and gives each inferred record a first component {@code span}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.METHOD, ElementType.TYPE})
public @interface Located {}
