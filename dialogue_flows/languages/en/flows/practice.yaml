format: 1
title: Practice
description: Choose a topic. You get a tip after each answer, and you can listen and try again.
mode: practice
banks: [viva]
by_topic: true

lines:
  greeting: Hello! Let's practise together. If you need help, press a button.
  closing: Thank you. That is the end of our practice.

limits:
  min_prompts: 4
  max_prompts: 4
  max_minutes: 10
