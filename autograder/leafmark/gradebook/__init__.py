"""The one room that writes marks, and says where each student stands."""
