"""From source/ to what students and instructors get: releases, worked solutions, handouts and new courses."""
