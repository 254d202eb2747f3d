module demo {
  requires static base;
  requires static dev.ichor.annotations;
  requires dev.ichor.runtime;
}
