#pragma once
class Tree {};
