module base {}
