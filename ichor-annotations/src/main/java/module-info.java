/** The annotations that Ichor's processor reads. They are needed only to compile. */
module dev.ichor.annotations {
    requires static org.jspecify;

    exports dev.ichor.annotations;
}
