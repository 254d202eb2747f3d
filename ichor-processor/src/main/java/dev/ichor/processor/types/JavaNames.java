package dev.ichor.processor.types;

import java.util.Locale;
import java.util.Set;
import javax.lang.model.SourceVersion;

/** The Java spelling of a grammar's names. Users compile against these, so no result may ever change. */
public final class JavaNames {
    private static final Set<String> OBJECT_METHODS =
            words("clone equals finalize getClass hashCode notify notifyAll toString wait");

    // Listed, not looked up, so that every JDK generates the same names. Those of java.lang are the public ones of 17.
    private static final Set<String> RESERVED_TYPES = words("""
      List Map Set Optional
      AbstractMethodError Appendable ArithmeticException ArrayIndexOutOfBoundsException ArrayStoreException
      AssertionError AutoCloseable Boolean BootstrapMethodError Byte CharSequence Character Class ClassCastException
      ClassCircularityError ClassFormatError ClassLoader ClassNotFoundException ClassValue CloneNotSupportedException
      Cloneable Comparable Compiler Deprecated Double Enum EnumConstantNotPresentException Error Exception
      ExceptionInInitializerError Float FunctionalInterface IllegalAccessError IllegalAccessException
      IllegalArgumentException IllegalCallerException IllegalMonitorStateException IllegalStateException
      IllegalThreadStateException IncompatibleClassChangeError IndexOutOfBoundsException InheritableThreadLocal
      InstantiationError InstantiationException Integer InternalError InterruptedException Iterable
      LayerInstantiationException LinkageError Long Math Module ModuleLayer NegativeArraySizeException
      NoClassDefFoundError NoSuchFieldError NoSuchFieldException NoSuchMethodError NoSuchMethodException
      NullPointerException Number NumberFormatException Object OutOfMemoryError Override Package Process ProcessBuilder
      ProcessHandle Readable Record ReflectiveOperationException Runnable Runtime RuntimeException RuntimePermission
      SafeVarargs SecurityException SecurityManager Short StackOverflowError StackTraceElement StackWalker StrictMath
      String StringBuffer StringBuilder StringIndexOutOfBoundsException SuppressWarnings System Thread ThreadDeath
      ThreadGroup ThreadLocal Throwable TypeNotPresentException UnknownError UnsatisfiedLinkError
      UnsupportedClassVersionError UnsupportedOperationException VerifyError VirtualMachineError Void
      """);

    private JavaNames() {}

    /** The method or parameter of a rule, label or capture: {@code if_stmt} gives {@code ifStmt}, and {@code if} {@code if_}. */
    public static String member(String name) {
        return escapeMember(lowerCamel(name));
    }

    /** The type of a rule or label, or the nested parser of a root: {@code if-stmt} gives {@code IfStmt}. */
    public static String type(String name) {
        return escapeType(upperCamel(name));
    }

    /** The action of a token: {@code STRING_LIT} gives {@code stringLitToken}. */
    public static String tokenMethod(String name) {
        String stem = lowerCamel(name);
        return stem.isEmpty() ? "token" : stem + "Token";
    }

    /** Camel case, not yet made safe from reserved words. Different names may give the same result. */
    public static String lowerCamel(String name) {
        String upper = upperCamel(name);
        if (upper.isEmpty()) {
            return upper;
        }
        // Only a token such as _1 starts with a digit once its underscores are gone.
        return Character.isDigit(upper.charAt(0))
                ? "_" + upper
                : upper.substring(0, 1).toLowerCase(Locale.ROOT) + upper.substring(1);
    }

    /** As {@link #lowerCamel}, with a capital first letter. */
    public static String upperCamel(String name) {
        String cased = isTokenName(name) ? name.toLowerCase(Locale.ROOT) : name;
        StringBuilder result = new StringBuilder();
        boolean startsWord = true;
        for (int i = 0; i < cased.length(); i++) {
            char c = cased.charAt(i);
            boolean inWord = Character.isLetterOrDigit(c);
            if (inWord) {
                result.append(startsWord ? Character.toUpperCase(c) : c);
            }
            startsWord = !inWord;
        }
        return result.toString();
    }

    static boolean isTokenName(String name) {
        return name.chars().noneMatch(Character::isLowerCase);
    }

    static String escapeMember(String name) {
        boolean reserved = SourceVersion.isKeyword(name, SourceVersion.RELEASE_17)
                || name.equals("yield")
                || OBJECT_METHODS.contains(name);
        return reserved ? name + "_" : name;
    }

    static String escapeType(String name) {
        return RESERVED_TYPES.contains(name) ? name + "_" : name;
    }

    private static Set<String> words(String text) {
        return Set.of(text.strip().split("\\s+"));
    }
}
