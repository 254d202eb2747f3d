module demo {
  requires static transitive dev.ichor.annotations;
  requires transitive dev.ichor.runtime;

  exports demo;
}
