"""The one package that writes marks, and says where each student stands."""
