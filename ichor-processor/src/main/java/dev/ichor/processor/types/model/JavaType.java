package dev.ichor.processor.types.model;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** A Java type as plain data, without its annotations. Its {@code toString()} spells it with simple names. */
public sealed interface JavaType {
    /** The type as a type argument. */
    default JavaType boxed() {
        return this;
    }

    /** Every class that this type mentions, its own first. */
    default Stream<Named> classes() {
        if (this instanceof Named named) {
            Stream<JavaType> inside = Stream.concat(named.arguments().stream(), named.enclosing().stream());
            return Stream.concat(Stream.of(named), inside.flatMap(JavaType::classes));
        } else if (this instanceof Array array) {
            return array.component().classes();
        }
        return this instanceof Wildcard wildcard ? wildcard.bound().classes() : Stream.empty();
    }

    /** A primitive type, or {@code void}. The constants are named as in {@code TypeKind}. */
    enum Primitive implements JavaType {
        BOOLEAN("Boolean"),
        BYTE("Byte"),
        SHORT("Short"),
        INT("Integer"),
        LONG("Long"),
        CHAR("Character"),
        FLOAT("Float"),
        DOUBLE("Double"),
        VOID("Void");

        private final String box;

        Primitive(String box) {
            this.box = box;
        }

        @Override
        public Named boxed() {
            return Named.of("java.lang", box);
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /**
     * A class or interface.
     *
     * @param packageName empty for the default package
     * @param simpleNames from the top-level class inwards: {@code [Map, Entry]}
     * @param enclosing only for an inner class of a parameterised type: {@code Outer<String>} in {@code
     *     Outer<String>.Inner}
     */
    record Named(String packageName, List<String> simpleNames, List<JavaType> arguments, Optional<Named> enclosing)
            implements JavaType {
        public static final Named OBJECT = of("java.lang", "Object");
        public static final Named STRING = of("java.lang", "String");
        public static final Named TOKEN = of("dev.ichor.runtime", "Token");

        /** A type without arguments. */
        public static Named of(String packageName, String... simpleNames) {
            return new Named(packageName, List.of(simpleNames), List.of(), Optional.empty());
        }

        public Named withArguments(JavaType... types) {
            return new Named(packageName, simpleNames, List.of(types), enclosing);
        }

        public Named erasure() {
            return new Named(packageName, simpleNames, List.of(), Optional.empty());
        }

        public String simpleName() {
            return simpleNames.get(simpleNames.size() - 1);
        }

        /** The name that {@code Elements.getTypeElement} takes. */
        public String canonicalName() {
            return (packageName.isEmpty() ? "" : packageName + ".") + String.join(".", simpleNames);
        }

        @Override
        public String toString() {
            String name = enclosing.map(outer -> outer + "." + simpleName()).orElse(String.join(".", simpleNames));
            return arguments.isEmpty()
                    ? name
                    : arguments.stream().map(JavaType::toString).collect(joining(", ", name + "<", ">"));
        }
    }

    /** An array. */
    record Array(JavaType component) implements JavaType {
        @Override
        public String toString() {
            return component + "[]";
        }
    }

    /** {@code ? extends bound} when upper, else {@code ? super bound}. A plain {@code ?} extends {@code Object}. */
    record Wildcard(JavaType bound, boolean upper) implements JavaType {
        @Override
        public String toString() {
            return upper && bound.equals(Named.OBJECT) ? "?" : (upper ? "? extends " : "? super ") + bound;
        }
    }

    /** A type parameter. It stands only in what a {@link Hierarchy} returns. */
    record Variable(String name) implements JavaType {
        @Override
        public String toString() {
            return name;
        }
    }
}
